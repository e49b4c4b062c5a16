import { say } from "../messages/message";
import { roundName } from "../model/calendar";
import { wordsOf } from "../model/names";
import { quoted, textsIn } from "./cells";
import { readRoundNumber } from "./numbers";
import { rowTopic } from "./questions";
import type { Reader } from "./reader";
import { titleOn } from "./titles";

/** A result that is sent as one round, under a title that speaks of another, may well be in the wrong place. */
export function askAboutOtherRound(reader: Reader): void {
  const { rows, table, season, choices } = reader;
  const n = choices.round ?? 0;
  const own = season.rounds[n - 1];
  if (!own) return;
  const mentions = (text: string, name: string): boolean =>
    ` ${wordsOf(text).join(" ")} `.includes(` ${wordsOf(name).join(" ")} `);
  const first =
    table.layout === "plain-list"
      ? rows.findIndex((_, row) =>
          season.drivers.some(({ name }) => mentions(textsIn(rows, row).join(" "), name)),
        )
      : table.headerRow;

  for (let row = 0; row < first; row++) {
    const { text } = titleOn(rows, row);
    const numbers = wordsOf(text)
      .flatMap((word, index, words) =>
        /^\p{L}/u.test(word)
          ? (readRoundNumber(word) ?? readRoundNumber(`${word} ${words[index + 1]}`) ?? [])
          : [],
      )
      .filter((number) => number <= season.rounds.length);
    const elsewhere =
      !mentions(text, own.circuit) && season.rounds.some(({ circuit }) => mentions(text, circuit));
    if (!elsewhere && (numbers.length === 0 || numbers.includes(n))) continue;
    const round = roundName(season, n);
    reader.ask({ row }, say("sheet.ask.other-round", { text: quoted(text), round }), {
      ...rowTopic(row),
      options: [{ answer: "ignored", label: say("sheet.answer.this-round", { round }) }],
    });
  }
}
