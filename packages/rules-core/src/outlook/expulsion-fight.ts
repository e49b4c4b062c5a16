import type { StandingsRow } from "../championship/standings";
import type { Expulsion } from "../rulesets/ruleset";
import type { Season } from "../season/facts";
import { safetyNeeds } from "./next-race";
import type { Fight } from "./questions";
import { expulsionReason, reachesIn } from "./reasons";
import type { Budget } from "./solver/budget";
import { namedOrCounted, worthTelling } from "./story";
import { verdictOn } from "./verdicts";
import type { ExpulsionRisk, Proof } from "./vocabulary";
import { encodeWhatIf } from "./what-if";

const RISKS = { all: "certain", some: "at-risk", none: "safe", undecided: "undecided" } as const;

interface Danger {
  expulsion: ExpulsionRisk;
  expulsionProof: Proof;
}

interface ExpulsionFight {
  /** By driver's id. */
  dangers: Map<string, Danger>;
  narrowed: boolean;
  story: string[];
}

export function expulsionFight(
  season: Season,
  expulsion: Expulsion,
  table: readonly StandingsRow[],
  { contest, budget }: Pick<Fight, "contest" | "budget">,
  extras: Budget,
): ExpulsionFight {
  const judged = new Set(expulsion.contenders(season).map(({ id }) => id));
  // Whoever stays in when everybody is last has a reprieve.
  const allLevel = table.map((row) => ({ ...row, position: 1 }));
  const liable = new Set(expulsion.expelled(season, allLevel));
  const entrants = contest.entrants.filter(({ id }) => judged.has(id)).reverse();
  const fight: Fight = { contest, side: "behind", entrants, budget };
  const reach = reachesIn(fight);

  const dangers = new Map<string, Danger>();
  for (const entrant of contest.entrants) {
    const { id, name } = entrant;
    if (!liable.has(id)) {
      const reason = judged.has(id)
        ? `The Director has waived expulsion for ${name}.`
        : `${name} races only part of the season, and so cannot be expelled.`;
      dangers.set(id, { expulsion: "safe", expulsionProof: { reason, nextRace: [] } });
      continue;
    }
    const verdict = verdictOn(fight, entrant, extras);
    const needs = verdict.in === "some" ? safetyNeeds({ ...fight, budget: extras }, entrant) : undefined;
    dangers.set(id, {
      expulsion: RISKS[verdict.in],
      expulsionProof: {
        reason: expulsionReason(fight, reach, verdict),
        whatIf: verdict.in === "some" ? encodeWhatIf(season, verdict.witness) : undefined,
        nextRace: needs ? [needs] : [],
      },
    });
  }

  const lastFirst = entrants.filter(({ id }) => liable.has(id));
  const names = (risk: ExpulsionRisk): string[] =>
    lastFirst.filter(({ id }) => dangers.get(id)?.expulsion === risk).map(({ name }) => name);
  const narrowed = names("safe").length + names("certain").length > 0;
  if (!narrowed) return { dangers, narrowed, story: [] };
  const needs = lastFirst.flatMap(
    ({ id, name }) => dangers.get(id)?.expulsionProof.nextRace.map((sentence) => ({ name, sentence })) ?? [],
  );
  const state = stateOfPlay(names, contest.races.length === 0);
  return { dangers, narrowed, story: [...state, ...worthTelling(needs)] };
}

function stateOfPlay(names: (risk: ExpulsionRisk) => string[], isOver: boolean): string[] {
  const [doomed, atRisk] = [names("certain"), names("at-risk")];
  const sentences: string[] = [];
  if (doomed.length > 0) {
    const fate = isOver ? "ended last" : "will end last";
    const verb = doomed.length > 1 ? "face" : "faces";
    sentences.push(`${namedOrCounted(doomed, "drivers")} ${fate} and ${verb} expulsion.`);
  }
  if (atRisk.length > 0 && names("undecided").length === 0) {
    sentences.push(
      `${namedOrCounted(atRisk, "drivers")} can still be expelled${doomed.length > 0 ? " as well" : ""}.`,
    );
  }
  return sentences;
}
