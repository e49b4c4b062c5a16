import {
  HOUSE_RULE,
  type OurRule,
  ourRules,
  type PlayedSetting,
  paragraph,
} from "@pitboard/rules-core/documents";
import type { Content } from "pdfmake/interfaces";
import { ACCENT, MUTED } from "../palette";
import { heading } from "../pdf/blocks";
import { PAGE } from "../pdf/render-pdf";
import type { Report } from "./report";

const SIZE = 7.5;
const TEXT_WIDTH = PAGE.width - 108;

export function ourRulesSection({ season, words, lettering }: Report): Content[] {
  const { tell } = words;
  const { title, summary, changes, chapters } = ourRules(season, words);
  // Left to break lines itself, pdfmake styles and draws each word singly, and these are half of a report's words.
  const inLines = (text: string): Content => ({
    text: lettering.wrap(text, { size: SIZE }, TEXT_WIDTH).join("\n"),
    noWrap: true,
  });
  const setting = ({ text, byTheBook }: PlayedSetting): Content => ({
    text: [
      { text: tell(text), bold: true },
      { text: byTheBook ? `  ${tell(byTheBook)}` : "", color: MUTED },
    ],
  });
  const rule = ({ title, text, ruling, changed, settings, decisions }: OurRule): Content => ({
    unbreakable: decisions.length === 0,
    fontSize: SIZE,
    marginBottom: 4,
    columnGap: 8,
    columns: [
      {
        width: 100,
        stack: [
          { text: tell(title), bold: true },
          ...(changed ? [{ text: tell(HOUSE_RULE), bold: true, color: ACCENT }] : []),
        ],
      },
      {
        width: TEXT_WIDTH,
        stack: [
          inLines(tell(paragraph(ruling ? [text, ruling] : [text]))),
          ...settings.map(setting),
          ...decisions.map((decision) => ({ text: tell(decision), bold: true })),
        ],
      },
    ],
  });
  return [
    { pageBreak: "before", stack: [heading(tell(title), tell(summary)), ...changes.map(setting)] },
    ...chapters.flatMap(({ title, rules }): Content[] => [
      { text: tell(title), fontSize: 10, bold: true, margin: [0, 8, 0, 4] },
      ...rules.map(rule),
    ]),
  ];
}
