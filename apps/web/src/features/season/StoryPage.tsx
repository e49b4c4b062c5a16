import { call } from "@pitboard/contract";
import { type Difference, roundAt } from "@pitboard/rules-core";
import { readProse, STORY_TITLE, storyDraft } from "@pitboard/rules-core/documents";
import { replay } from "@pitboard/rules-core/race";
import { lineUpOf } from "@pitboard/rules-core/tables";
import { ProseView } from "@pitboard/views";
import { useMutation } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import { useNavigate } from "react-router";
import { onLatestRound } from "../../data/latest";
import { useRound, useSeason } from "../../data/season";
import { useSharedForm } from "../../data/use-shared-form";
import { t, tell, words } from "../../language/words";
import { Button, LinkButton } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { TextArea } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Notice } from "../../ui/Notice";
import { NotSaved } from "../../ui/NotSaved";
import { NotYours } from "../../ui/NotYours";
import { RoundHeader } from "../../ui/RoundHeader";
import { toast } from "../../ui/Toasts";

/** Where the Director writes a race's report. */
export function StoryPage(): ReactNode {
  const open = useSeason();
  const { id, season, rights } = open;
  const { n, round, path, params } = useRound();
  const navigate = useNavigate();
  const form = useSharedForm({
    name: `report:${round.id}`,
    view: open,
    onLatest: onLatestRound(id, season, n),
    savedIn: (view) => ({ report: roundAt(view.season, n).report ?? "" }),
    save: (body, headers) => call("PUT /seasons/{id}/rounds/{n}/report", { params, body, headers }),
    onSaved() {
      toast(t("story.saved"));
      void navigate(path);
    },
  });
  const { report } = form.value;
  const typed = useDeferredValue(report);
  const blocks = useMemo(() => readProse(typed), [typed]);
  const draft = useMutation({
    async mutationFn(): Promise<string> {
      const { events } = await call("GET /seasons/{id}/rounds/{n}/events", { params });
      return storyDraft(season, n, replay(lineUpOf(season, n), events), words);
    },
    onSuccess: (text) => form.edit({ report: [report.trim(), text].filter(Boolean).join("\n\n") }),
  });
  if (!rights.direct) return <NotYours>{t("story.not-yours")}</NotYours>;
  const compare = (theirs: typeof form.value, mine: typeof form.value): Difference[] => [
    { subject: STORY_TITLE, from: theirs.report, to: mine.report },
  ];
  return (
    <>
      <RoundHeader />
      <div className="columns">
        <Card
          title={tell(STORY_TITLE)}
          action={
            round.result &&
            !report && (
              <Button icon={Sparkles} busy={draft.isPending} onClick={() => draft.mutate()}>
                {t("story.draft")}
              </Button>
            )
          }
        >
          <Form onSubmit={form.write.mutate}>
            <TextArea
              label={tell(STORY_TITLE)}
              hideLabel
              hint={t("story.hint")}
              rows={14}
              value={report}
              onChange={(text) => form.edit({ report: text })}
            />
            {draft.error && <Notice tone="bad">{draft.error.message}</Notice>}
            <NotSaved form={form} compare={compare} />
            <div className="row">
              <Button type="submit" variant="primary" busy={form.write.isPending}>
                {t("ui.save")}
              </Button>
              <LinkButton to={path} variant="quiet">
                {t("story.back")}
              </LinkButton>
            </div>
          </Form>
        </Card>
        {blocks.length > 0 && (
          <Card title={t("story.preview")}>
            <ProseView blocks={blocks} />
          </Card>
        )}
      </div>
    </>
  );
}
