import { type Message, say } from "../messages/message";
import type { Words } from "../messages/words";
import type { Options } from "../model/facts";
import { byTheBook, optionsOf, rulesetOf, type Season } from "../model/game";
import { houseRules, settingsOf } from "../model/house-rules";
import { wordsForOption } from "../model/option-words";
import { rulesInPlay } from "../model/rulebook";
import type { RuleId } from "../model/violation";
import { distinct } from "./cells";
import { decisionNote } from "./race-notes";

/** The rulebook as a season plays it. */
export interface OurRules {
  title: Message;
  /** The rulebook that it starts from, and how far it departs from it. */
  summary: Message;
  /** Every house rule, those that switch a rule off included. */
  changes: PlayedSetting[];
  chapters: { title: Message; rules: OurRule[] }[];
}

export interface OurRule {
  id: RuleId;
  title: Message;
  text: Message;
  /** Pitboard's own reading, where the rulebook leaves one to be made. */
  ruling?: Message;
  changed: boolean;
  settings: PlayedSetting[];
  decisions: Message[];
}

export interface PlayedSetting {
  key: string;
  /** "Wear points: 18 a car" */
  text: Message;
  /** What the rulebook has instead. Only a house rule has it. */
  byTheBook?: Message;
}

export const OUR_RULES_TITLE = say("our-rules.title");
export const HOUSE_RULE = say("our-rules.house-rule");

/** Pass `has` from the reader's words: only some rules have a ruling. */
export function ourRules(season: Season, { has }: Pick<Words, "has">): OurRules {
  const [ruleset, options, changed] = [rulesetOf(season), optionsOf(season), houseRules(season)];
  const played = (key: keyof Options): PlayedSetting => {
    const { term, text } = wordsForOption(ruleset, options, key);
    const book = wordsForOption(ruleset, byTheBook(ruleset), key).text;
    return {
      key,
      text: say("our-rules.setting", { term, text }),
      byTheBook: changed.includes(key) ? say("our-rules.by-the-book", { book }) : undefined,
    };
  };
  const forTeams = season.teams.length === 0 ? ["scoring.teams"] : [];
  const rules = rulesInPlay(season).filter(
    ({ id, changes }) =>
      !forTeams.includes(id) || changes.length > 0 || season.decisions?.some(({ rule }) => rule === id),
  );
  // The ruling on replacements is all about who is expelled.
  const isMoot = (id: RuleId): boolean => id === "season.replacement" && !ruleset.expulsion;
  const chapters = distinct(rules.map(({ chapter }) => chapter)).map((title) => ({
    title,
    rules: rules
      .filter(({ chapter }) => chapter.code === title.code)
      .map(({ id, title, text, ruling, changes }): OurRule => {
        const set = settingsOf(ruleset)
          .filter(([key, { rule }]) => rule === id && season.options[key] !== undefined)
          .map(([key]) => key);
        return {
          id,
          title,
          text,
          ruling: has(ruling.code) && !isMoot(id) ? ruling : undefined,
          changed: changes.length > 0,
          settings: [...new Set([...changes, ...set])].map(played),
          decisions: (season.decisions ?? [])
            .filter(({ rule }) => rule === id)
            .map((decision) => decisionNote(season, decision)),
        };
      }),
  }));
  return {
    title: OUR_RULES_TITLE,
    summary: say("our-rules.summary", { ruleset: ruleset.name, changes: changed.length }),
    changes: changed.map(played),
    // Players come for their own game's rules, so those go before the ones that every game has.
    chapters: [...chapters.slice(1), ...chapters.slice(0, 1)],
  };
}
