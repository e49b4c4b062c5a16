import { call } from "@pitboard/contract";
import {
  admitSeason,
  isTotalsOnly,
  LIMITS,
  PLAINEST_RULESET,
  rulesetNamed,
  type Season,
  sameName,
  wasRun,
  writeSeasonFile,
  yearInName,
} from "@pitboard/rules-core";
import { emptySeason, labelledName } from "@pitboard/rules-core/import";
import { type ReactNode, useMemo } from "react";
import { useNavigate } from "react-router";
import type { LeagueView } from "../../data/league";
import { useWrite } from "../../data/use-write";
import { useViewer } from "../../data/viewer";
import { t } from "../../language/words";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Choice } from "../../ui/Choice";
import { NumberField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Notice } from "../../ui/Notice";
import { toast } from "../../ui/Toasts";
import { HouseRules } from "../house-rules/HouseRules";
import { LeagueFields } from "../leagues/LeagueFields";
import { RulesetChoice } from "../set-up/RulesetChoice";
import { RulesFields } from "../set-up/RulesFields";
import { choicesIn, passDraft, withChoices } from "./draft";
import { ImportBar } from "./ImportBar";
import type { Reviewing } from "./ImportPage";
import { ImportRefusal } from "./ImportRefusal";
import { Outcome } from "./Outcome";
import { SheetReview } from "./SheetReview";
import { type Preview, usePreviews } from "./use-preview";

/** Without a league, one is started for the season. */
export function NewSeasonReview({ league, draft, onChange }: Reviewing & { league?: LeagueView }): ReactNode {
  const navigate = useNavigate();
  const game = league?.seasons[0]?.ruleset ?? PLAINEST_RULESET.id;
  const suggested = {
    ruleset: game,
    name:
      draft.title === t("import.source.pasted")
        ? ""
        : draft.title.replace(/\.\w+$/, "").slice(0, LIMITS.nameLength),
    director: useViewer().data?.account?.name ?? "",
    options: rulesetNamed(game).defaults,
  };
  const { rules = suggested, newLeague = { name: "", visibility: "public" } } = draft;
  const { ruleset, options } = rules;
  const base = useMemo(
    () => ({ ...emptySeason(rulesetNamed(ruleset), { name: "" }), options }),
    [ruleset, options],
  );
  const { shown: preview, all } = usePreviews(draft, base, admitSeason, {
    leagueId: league?.id,
    several: true,
  });
  const { season } = preview;
  const several = all.length > 1;
  const labelOf = ({ tab = 0, label }: Preview): string =>
    labelledName("", draft.together && draft.tabs[tab]?.name, label);

  const name = draft.file?.name ?? rules.name;
  const twin = league?.seasons.find((other) =>
    all.some((each) => sameName(other.name, labelledName(name, labelOf(each)))),
  );
  const undated =
    !several &&
    Boolean(league?.seasons.length) &&
    season &&
    (season.rounds.some(wasRun) || isTotalsOnly(season)) &&
    !season.rounds.some(({ date }) => date);
  const year = "year" in draft ? draft.year : yearInName(name);
  const moveInto = (id: string): void => {
    passDraft(id, { ...draft, rules: undefined });
    onChange(undefined);
    void navigate(`/seasons/${id}/import`);
  };

  /** If the season is refused, trying again must not start a second league, even after a reload. */
  async function startLeague(): Promise<string> {
    const { startedLeagueId } = draft;
    const { id } = await (startedLeagueId
      ? call("PATCH /leagues/{id}", { params: { id: startedLeagueId }, body: newLeague })
      : call("POST /leagues", { body: newLeague }));
    onChange({ ...draft, startedLeagueId: id });
    return id;
  }
  const unready = all.find(({ ready }) => !ready);
  const save = useWrite(
    async (waiveBan: string | undefined) => {
      const leagueId = league?.id ?? (await startLeague());
      const seasons = all.flatMap((each) => {
        const { season: imported, waivers = [] } = each;
        if (!imported) return [];
        const names = draft.file
          ? {}
          : { name: labelledName(rules.name, labelOf(each)), director: rules.director };
        return {
          file: writeSeasonFile({ ...imported, ...names, waivers: [...imported.waivers, ...waivers] }),
          year: yearInName(labelOf(each)),
        };
      });
      const [only] = seasons;
      const params = { id: leagueId };
      if (several || !only)
        return call("POST /leagues/{id}/imports/files", {
          params,
          query: { waiveBan },
          body: { seasons },
        }).then(() => `/leagues/${leagueId}`);
      const { id } = await call("POST /leagues/{id}/seasons", {
        params,
        query: { year: undated ? year : undefined, waiveBan },
        body: only.file,
      });
      return `/seasons/${id}`;
    },
    (path) => {
      onChange(undefined);
      toast(t("import.done", { title: draft.title }));
      void navigate(path);
    },
  );

  return (
    <Form onSubmit={() => preview.ready && !unready && save.mutate(undefined)}>
      {!league && (
        <Card title={t("import.season.league")}>
          <LeagueFields value={newLeague} onChange={(facts) => onChange({ ...draft, newLeague: facts })} />
        </Card>
      )}
      {draft.file ? (
        <Card title={draft.file.name}>
          <p className="muted">
            {t("import.season.file", { ruleset: rulesetNamed(draft.file.ruleset).name })}
          </p>
        </Card>
      ) : (
        <Card title={t("import.season.season")}>
          <RulesetChoice value={rules} onChange={(chosen) => onChange({ ...draft, rules: chosen })} />
          <RulesFields
            ruleset={rulesetNamed(ruleset)}
            value={rules}
            onChange={(changed) => onChange({ ...draft, rules: { ...rules, ...changed } })}
          />
        </Card>
      )}
      {twin && (
        <Notice
          tone="warn"
          action={
            !draft.file &&
            !several && (
              <Button onClick={() => moveInto(twin.id)}>
                {t("import.season.into-twin", { season: twin.name })}
              </Button>
            )
          }
        >
          {t("import.season.twin", { season: twin.name })}
        </Notice>
      )}
      {undated && !twin && (
        <Card title={t("import.season.when")}>
          <NumberField
            label={t("import.season.year")}
            hint={t("import.season.year-hint")}
            required
            min={1900}
            max={9999}
            value={year}
            onChange={(typed) => onChange({ ...draft, year: typed })}
          />
        </Card>
      )}
      {several && (
        <Card id="seasons" title={t("import.season.several", { count: all.length })}>
          <Choice
            label={t("import.season.in-view")}
            hideLabel
            options={all.map((each, index) => ({
              value: `${index}`,
              label: labelledName(name, labelOf(each)),
              description: each.season && each.ready ? sizeOf(each.season) : t("import.season.needs-you"),
            }))}
            value={`${all.indexOf(preview)}`}
            onChange={(index) =>
              onChange({ ...draft, tab: all[Number(index)]?.tab, label: all[Number(index)]?.label })
            }
          />
        </Card>
      )}
      <SheetReview several leagueId={league?.id} draft={draft} preview={preview} onChange={onChange} />
      {season && <Outcome season={season} />}
      {!draft.file && (
        <HouseRules
          only="scoring"
          ruleset={rulesetNamed(ruleset)}
          options={season?.options ?? options}
          onChange={(answered) =>
            // An answer given here wins over a house rule that was taken from the sheet.
            onChange({
              ...withChoices(draft, { ...choicesIn(draft), rules: undefined }),
              rules: { ...rules, options: answered },
            })
          }
        />
      )}
      <ImportRefusal of={save} />
      <ImportBar
        choices={choicesIn(draft)}
        preview={preview}
        summary={several ? t("import.season.several", { count: all.length }) : season ? sizeOf(season) : ""}
        elsewhere={preview.ready && unready !== undefined}
        busy={save.isPending}
        disabled={Boolean(twin)}
      />
    </Form>
  );
}

function sizeOf({ rounds, drivers, teams }: Season): string {
  return t("import.season.size", { rounds: rounds.length, drivers: drivers.length, teams: teams.length });
}
