import { call } from "@pitboard/contract";
import { asMarkdown, asPlainText } from "@pitboard/rules-core/share";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { seasonKey, useSeason } from "../../data/season";
import { useSearchChoice } from "../../data/use-search-choice";
import { LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { CopyButton } from "../../ui/CopyButton";
import { SelectField, TextArea } from "../../ui/Field";
import styles from "./PostComposer.module.css";
import { topicsOf } from "./topics";

const FORMATS = [
  { value: "text", label: "Plain text" },
  { value: "markdown", label: "Markdown" },
] as const;

/** A card and its text. `?post=recap-3` or `?post=preview-4` opens it on that round. */
export function PostComposer(): ReactNode {
  const open = useSeason();
  const { id, season, league, revision } = open;
  const topics = topicsOf(open);
  const [chosen, choose] = useSearchChoice("post", topics);
  const [format, setFormat] = useSearchChoice("format", FORMATS);
  const outlook = useQuery({
    queryKey: [...seasonKey(id), "outlook"],
    queryFn: () => call("GET /seasons/{id}/outlook", { params: { id } }),
  });
  const topic = topics.find(({ value }) => value === chosen);
  if (!topic)
    return (
      <p className="muted">There will be something to post once the season has drivers and a calendar.</p>
    );

  const post = topic.post({ league: league.name, story: topic.current ? outlook.data?.story : undefined });
  const text = (format === "markdown" ? asMarkdown : asPlainText)(post, window.location.origin + topic.page);
  // A new address for each revision, or the browser would go on showing the old picture.
  const card = `${topic.card}${topic.card.includes("?") ? "&" : "?"}revision=${revision}`;
  return (
    <>
      <div className={styles.topic}>
        <SelectField label="What to post" options={topics} value={chosen} onChange={choose} />
      </div>
      <div className="columns">
        <div className="stack-tight">
          <div className="row">
            <LinkButton
              to={card}
              reloadDocument
              download={`${season.name} ${topic.label}.png`}
              icon={Download}
            >
              Save the card
            </LinkButton>
          </div>
          <img className={styles.card} src={card} alt={`Card: ${topic.label}`} width={1200} height={630} />
        </div>
        <div className="stack-tight">
          <div className="row-between">
            <CopyButton text={text}>Copy as text</CopyButton>
            <Choice label="Format" hideLabel options={FORMATS} value={format} onChange={setFormat} />
          </div>
          <TextArea label="The text" hideLabel readOnly rows={18} value={text} />
        </div>
      </div>
    </>
  );
}
