import type { Words } from "@pitboard/rules-core";
import { FONTS, type Font, MAIN_FONT } from "./fonts";
import { type PdfEngine, pdfEngine } from "./pdf-engine";

/** A finished file, and the characters that it had to show as "�". */
export interface Rendered {
  bytes: Uint8Array;
  missingCharacters: string[];
}

export interface Type {
  size: number;
  bold?: boolean;
}

type FaceOf = PdfEngine["faceOf"];

export interface Run {
  text: string;
  font: Font;
}

const STAND_IN = "\uFFFD";
const BEYOND_ASCII = /[^\n -~]/gu;
/** These choose between the looks of a character, and each font has just one. */
const VARIATION = /\p{Variation_Selector}/gu;
const AFTER_SPACES = /(?<= )/;
const CODE_POINTS_LISTED = 12;
const graphemes = new Intl.Segmenter("en");

/** Words and measures one document's text, and keeps note of the characters that no font has. */
export class Lettering {
  readonly words: Words;
  readonly #faceOf: FaceOf;
  readonly #used = new Set([MAIN_FONT]);
  readonly #missing = new Set<string>();
  readonly #ems = { normal: new Map<string, number>(), bold: new Map<string, number>() };

  constructor(faceOf: FaceOf, words: Words) {
    this.words = words;
    this.#faceOf = faceOf;
  }

  get missingCharacters(): string[] {
    return [...this.#missing];
  }

  /** What the document says about them, if there are any. */
  get missingNote(): string | undefined {
    const missing = this.missingCharacters;
    if (missing.length === 0) return undefined;
    const listed = missing.slice(0, CODE_POINTS_LISTED).map(codePoint).join(" ");
    return this.words.t("lettering.missing", {
      mark: STAND_IN,
      count: missing.length,
      listed,
      more: missing.length > CODE_POINTS_LISTED,
    });
  }

  /** The fonts that the text so far has needed. */
  get fonts(): Font[] {
    return [...this.#used];
  }

  /** The text in stretches of one font each. */
  runs(text: string): Run[] {
    if (text.search(VARIATION) < 0 && this.#sets(MAIN_FONT, text)) return [{ text, font: MAIN_FONT }];
    const runs: Run[] = [];
    for (const { segment } of graphemes.segment(text)) {
      const run = this.#runOf(segment);
      const last = runs.at(-1);
      if (last?.font === run.font) last.text += run.text;
      else runs.push(run);
      this.#used.add(run.font);
    }
    return runs;
  }

  #runOf(grapheme: string): Run {
    const text = grapheme.replace(VARIATION, "");
    const font = FONTS.find((it) => it.script.test(text) && this.#sets(it, text));
    if (font) return { text, font };
    const characters = [...text];
    const lacking = characters.filter((character) => !this.#sets(MAIN_FONT, character));
    for (const character of lacking) this.#missing.add(character);
    return { text: characters.map((it) => (lacking.includes(it) ? STAND_IN : it)).join(""), font: MAIN_FONT };
  }

  #sets(font: Font, text: string): boolean {
    return (text.match(BEYOND_ASCII) ?? []).every((character) =>
      [false, true].every((bold) =>
        this.#faceOf(font, bold).hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
      ),
    );
  }

  /** Word by word, as a PDF is set, so that each is shaped only once. */
  width(text: string, { size, bold = false }: Type): number {
    return size * text.split(AFTER_SPACES).reduce((ems, word) => ems + this.#emsOf(word, bold), 0);
  }

  #emsOf(word: string, bold: boolean): number {
    const measured = this.#ems[bold ? "bold" : "normal"];
    const ems =
      measured.get(word) ??
      this.runs(word).reduce((sum, run) => {
        const face = this.#faceOf(run.font, bold);
        return sum + face.layout(run.text).advanceWidth / face.unitsPerEm;
      }, 0);
    measured.set(word, ems);
    return ems;
  }

  /** The type's own size, or the largest at which the text fits on one line. */
  sizeToFit(text: string, type: Type, width: number): number {
    return Math.min(type.size, (type.size * width) / this.width(text, type));
  }

  /** Breaks between words, and inside a word only if it is longer than a line. */
  wrap(text: string, type: Type, width: number): string[] {
    if (this.width(text, type) <= width) return [text];
    const pieces = text
      .split(AFTER_SPACES)
      .flatMap((word) =>
        this.width(word, type) <= width ? word : [...graphemes.segment(word)].map(({ segment }) => segment),
      );
    const lines: string[] = [];
    let [line, used] = ["", 0];
    for (const piece of pieces) {
      if (line && used + this.width(piece.trimEnd(), type) > width) {
        lines.push(line.trimEnd());
        [line, used] = ["", 0];
      }
      line += piece;
      used += this.width(piece, type);
    }
    return [...lines, line];
  }
}

/** "U+5C71" */
export function codePoint(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

export async function newLettering(words: Words): Promise<Lettering> {
  return new Lettering((await pdfEngine()).faceOf, words);
}
