import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { useSearchChoice } from "../../data/use-search-choice";
import { SelectField } from "../../ui/Field";
import { PostPanel } from "./PostPanel";
import { topicsOf } from "./topics";

export function PostComposer(): ReactNode {
  const topics = topicsOf(useSeason());
  const [chosen, choose] = useSearchChoice("post", topics);
  const topic = topics.find(({ value }) => value === chosen);
  if (!topic) return <p className="muted">There will be something to post once the season has drivers.</p>;
  return (
    <>
      <SelectField label="What to post" options={topics} value={chosen} onChange={choose} />
      <PostPanel topic={topic} />
    </>
  );
}
