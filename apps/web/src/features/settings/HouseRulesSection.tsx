import { call } from "@pitboard/contract";
import {
  consequences,
  type Decision,
  decide,
  hasStarted,
  houseRules,
  likelyRenamings,
  type Message,
  type Options,
  roundName,
  type Season,
  type StandingsRow,
  sameFacts,
  say,
  series,
  standings,
  withBonusesRenamed,
} from "@pitboard/rules-core";
import { type ReactNode, useRef } from "react";
import { Link } from "react-router";
import { type IfMatch, Overtaken, onLatestSeason } from "../../data/latest";
import { useSeason } from "../../data/season";
import { t } from "../../language/words";
import { Card } from "../../ui/Card";
import { toast } from "../../ui/Toasts";
import { type Reason, Reasons } from "../../ui/Why";
import { HouseRules } from "../house-rules/HouseRules";
import { SectionForm } from "../set-up/SectionForm";

/** The house rules of a season under way: what a change would move is shown first, and a save can be taken back. */
export function HouseRulesSection(): ReactNode {
  const { id, season, ruleset } = useSeason();
  const saved = useRef<{ from: Options; to: Options }>(undefined);
  const store = (from: Options, options: Options, headers: IfMatch): Promise<unknown> => {
    const body = { options, renamedBonuses: likelyRenamings(from, options) };
    return call("PATCH /seasons/{id}", { params: { id }, body, headers });
  };
  const undo = (): Promise<unknown> =>
    onLatestSeason(id)((latest, headers) => {
      if (!saved.current || !sameFacts(latest.season.options, saved.current.to)) throw new Overtaken();
      return store(saved.current.to, saved.current.from, headers);
    });
  const note = (options: Options): ReactNode => {
    if (sameFacts(options, season.options))
      return t("our-rules.summary", { ruleset: ruleset.name, changes: houseRules(season).length });
    const after = decidedUnder(season, options);
    return (
      <Link to="#what-moves">
        {after.violations.length > 0
          ? t("settings.breaksARule")
          : t("settings.moving", { count: movesBetween(season, after.season).length })}
      </Link>
    );
  };
  return (
    <SectionForm<Options>
      name="house-rules"
      savedIn={({ options }) => options}
      applied={(current, options) => ({ ...current, options })}
      save={async (options, headers) => {
        const stored = async (): Promise<Options> =>
          (await call("GET /seasons/{id}", { params: { id } })).season.options;
        const from = await stored();
        await store(from, options, headers);
        saved.current = { from, to: await stored() };
      }}
      note={note}
      submitLabel={t("ui.save")}
      onSaved={() => toast(t("ui.saved"), saved.current && undo)}
    >
      {(options, onChange) => (
        <>
          <HouseRules ruleset={ruleset} options={options} onChange={onChange} />
          {!sameFacts(options, season.options) && <WhatMoves options={options} />}
        </>
      )}
    </SectionForm>
  );
}

function decidedUnder(season: Season, options: Options): Decision {
  return decide(season, withBonusesRenamed({ ...season, options }, likelyRenamings(season.options, options)));
}

/** A sentence for each row of either table that would change, come or go. */
function movesBetween(before: Season, after: Season): Message[] {
  const [was, now] = [standings(before), standings(after)];
  const placing = (row?: StandingsRow): Message | undefined =>
    row && say("settings.placing", { position: row.position, points: row.points });
  return (["drivers", "teams"] as const).flatMap((table) =>
    [...new Map([...now[table], ...was[table]].map(({ id, name }) => [id, name]))].flatMap(([id, name]) => {
      const [from, to] = [was, now].map((tables) => placing(tables[table].find((row) => row.id === id)));
      if (sameFacts(from, to)) return [];
      return say("settings.moves", { name, from, to });
    }),
  );
}

function WhatMoves({ options }: { options: Options }): ReactNode {
  const { season } = useSeason();
  const { season: after, violations } = decidedUnder(season, options);
  const faults = violations.map(({ rule, message }) => ({ rule, text: message }));
  return (
    <Card id="what-moves" title={t("settings.whatThisChanges")}>
      <Reasons reasons={faults.length > 0 ? faults : effects(season, after)} />
    </Card>
  );
}

function effects(season: Season, after: Season): Reason[] {
  const { nextGrid } = consequences(season, after);
  const reasons: Reason[] = movesBetween(season, after).map((text) => ({ text }));
  if (reasons.length === 0) reasons.push({ text: t("settings.nothingMovesTables") });
  for (const { from, to } of likelyRenamings(season.options, after.options))
    reasons.push({ text: t("settings.bonusRenamed", { from, to }) });
  if (nextGrid)
    reasons.push({
      text: t("settings.gridBecomes", {
        round: roundName(season, nextGrid.round),
        order: series(nextGrid.to),
      }),
    });
  if (season.rounds.some(hasStarted))
    reasons.push({ rule: "season.corrections", text: t("settings.gridsSetupsWere") });
  return reasons;
}
