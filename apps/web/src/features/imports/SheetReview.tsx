import { oldestFirst, resultTabs, type SheetChoices } from "@pitboard/rules-core/import";
import { type ReactNode, useMemo } from "react";
import { t, tell } from "../../language/words";
import { Card } from "../../ui/Card";
import { Choice } from "../../ui/Choice";
import { SelectField } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { Columns } from "./Columns";
import { choicesIn, type Draft, UNTOUCHED, withChoices } from "./draft";
import { Faults } from "./Faults";
import { Names } from "./Names";
import { NearMisses } from "./NearMisses";
import { Questions } from "./Questions";
import { RowList } from "./RowList";
import { useNameMatches } from "./use-name-matches";
import type { Preview } from "./use-preview";

interface Props {
  leagueId?: string;
  draft: Draft;
  preview: Preview;
  /** Whether each tab can be a season of its own. */
  several?: boolean;
  onChange(draft: Draft): void;
  /** What must be seen as soon as the questions are answered. */
  children?: ReactNode;
}

/** How the upload was read, with everything that can be answered, mended or changed. */
export function SheetReview({ leagueId, draft, preview, several, onChange, children }: Props): ReactNode {
  const { rows, sheet, season } = preview;
  const choices = choicesIn(draft);
  const { merges = [] } = choices;
  const names = useNameMatches(sheet && season, leagueId);
  const choose = (chosen: SheetChoices): void => onChange(withChoices(draft, { ...choices, ...chosen }));
  const seasonTabs = useMemo(
    () =>
      several
        ? oldestFirst(
            resultTabs(draft.tabs).map((tab) => ({ label: tab.name, index: draft.tabs.indexOf(tab) })),
          )
        : [],
    [several, draft.tabs],
  );
  const together = seasonTabs.map(({ index }) => index);
  const tabField = (draft.tabs.length > 1 || draft.tabs[0]?.hidden) && (
    <SelectField
      label={t("import.tab.label")}
      none={rows ? undefined : t("import.tab.choose")}
      options={[
        ...draft.tabs.map(({ name, hidden }, index) => ({
          value: `${index}`,
          label: hidden ? t("import.tab.hidden", { name }) : name,
        })),
        ...(together.length > 1
          ? [{ value: "all", label: t("import.tab.all", { tabs: seasonTabs.map(({ label }) => label) }) }]
          : []),
      ]}
      value={draft.together ? "all" : draft.tab?.toString()}
      onChange={(tab) =>
        onChange({
          ...draft,
          ...UNTOUCHED,
          ...(tab === "all" ? { together, tab: together[0] } : { tab: Number(tab) }),
        })
      }
    />
  );
  const meaningWasAsked = sheet?.questions.some(({ question }) => question?.key === "cells");

  return (
    <>
      {tabField && !sheet?.table && (
        <Card id="questions" title={t("import.tab.which")}>
          {tabField}
        </Card>
      )}
      <Questions questions={sheet?.questions ?? []} choices={choices} onChoose={choose} />
      {children}
      <NearMisses lists={names} merges={merges} onChange={(chosen) => choose({ merges: chosen })} />
      <Faults draft={draft} preview={preview} onChange={onChange} />
      {sheet && sheet.notes.length > 0 && (
        <Notice tone="warn">
          <ul className="plain-list stack-tight">
            {sheet.notes.map(tell).map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
      {rows && sheet?.table && sheet.table.layout !== "plain-list" && (
        <Columns rows={sheet.rows} table={sheet.table} choices={choices} onChoose={choose}>
          {tabField}
          {sheet.table.layout === "row-per-driver" && sheet.meaning && !meaningWasAsked && (
            <Choice
              label={t("import.cells-are")}
              options={(["places", "points"] as const).map((value) => ({
                value,
                label: t(`import.cells.${value}`),
              }))}
              value={sheet.meaning}
              onChange={(cells) => choose({ cells })}
            />
          )}
        </Columns>
      )}
      {rows && sheet?.table && (
        <Card title={t("import.rows.title")}>
          <RowList
            rows={sheet.rows}
            first={sheet.table.headerRow + 1}
            leftOut={sheet.leftOut}
            choices={choices}
            onChoose={choose}
          />
        </Card>
      )}
      <Names lists={names} onMerge={(merge) => choose({ merges: [...merges, merge] })} />
    </>
  );
}
