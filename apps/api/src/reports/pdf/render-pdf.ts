import type { Content, TDocumentDefinitions } from "pdfmake/interfaces";
import { MAIN_FONT } from "../fonts";
import type { Lettering, Rendered } from "../lettering";
import { INK, MUTED } from "../palette";
import { pdfEngine } from "../pdf-engine";

const A4 = { width: 595.28, height: 841.89 };
const MARGIN = { side: 36, top: 36, bottom: 48 };

/** The part of a page inside its margins. */
export const PAGE = { width: A4.width - 2 * MARGIN.side, height: A4.height - MARGIN.top - MARGIN.bottom };

/** Sets the content on A4. Each page's foot has the title, its number, and any characters that no font has. */
export async function renderPdf(lettering: Lettering, title: string, content: Content): Promise<Rendered> {
  chooseFonts(content, lettering);
  // The title may be the only place where a character is missing.
  lettering.runs(title);
  const footnotes = [title, lettering.missingNote ?? ""];
  const footWidth = PAGE.width - 80;
  const definition: TDocumentDefinitions = {
    info: { title, creator: "Pitboard" },
    language: lettering.words.language,
    pageSize: "A4",
    pageMargins: [MARGIN.side, MARGIN.top, MARGIN.side, MARGIN.bottom],
    defaultStyle: { font: MAIN_FONT.family, fontSize: 8.5, color: INK },
    content,
    footer: (page, pages) => ({
      margin: [MARGIN.side, 14, MARGIN.side, 0],
      color: MUTED,
      fontSize: 7,
      columns: [
        {
          width: footWidth,
          stack: footnotes.map((text) => ({
            text: inFonts(text, lettering),
            fontSize: lettering.sizeToFit(text, { size: 7 }, footWidth - 4),
          })),
        },
        { text: lettering.words.t("pdf.page", { page, pages }), alignment: "right" },
      ],
    }),
  };
  const bytes = await (await pdfEngine()).print(definition, lettering.fonts);
  return { bytes, missingCharacters: lettering.missingCharacters };
}

/** Drawings see to their own text, so only the strings outside them are looked at. */
function chooseFonts(node: unknown, lettering: Lettering): void {
  if (typeof node !== "object" || node === null) return;
  for (const [key, value] of Object.entries(node)) {
    if (key === "text") Reflect.set(node, key, inFonts(value, lettering));
    else if (typeof value !== "string") chooseFonts(value, lettering);
    else if (Array.isArray(node)) {
      const text = inFonts(value, lettering);
      if (text !== value) Reflect.set(node, key, { text });
    }
  }
}

type Inline = string | Inline[] | { text: Inline };

/** Text that the main font sets as it stands is left alone. pdfmake drops the style of nested text, so the rest is flattened. */
function inFonts(text: Inline, lettering: Lettering): Content {
  const flat = (inline: Inline, style: object): { text: string; font: string }[] => {
    if (Array.isArray(inline)) return inline.flatMap((part) => flat(part, style));
    if (typeof inline === "object") return flat(inline.text, { ...style, ...inline });
    return lettering.runs(inline).map((run) => ({ ...style, text: run.text, font: run.font.family }));
  };
  const runs = flat(text, {});
  return runs[0]?.text === text && runs[0].font === MAIN_FONT.family ? text : runs;
}
