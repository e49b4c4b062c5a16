import { LRUCache } from "lru-cache";
import type { TDocumentDefinitions, TFontDictionary } from "pdfmake/interfaces";
import { FONTS, type Font } from "./fonts";

/** A font's file, opened. */
interface Face {
  hasGlyphForCodePoint(codePoint: number): boolean;
  layout(text: string, features?: unknown): { advanceWidth: number; positions: object[] };
  unitsPerEm: number;
}

export interface PdfEngine {
  /** It is opened when first asked for, and then serves every document. */
  faceOf(font: Font, bold: boolean): Face;
  print(definition: TDocumentDefinitions, fonts: readonly Font[]): Promise<Uint8Array>;
}

const LETTERS_KEPT = 30_000;

let loading: Promise<PdfEngine> | undefined;

/** pdfmake, loaded on first use, and allowed to open nothing but the fonts. */
export function pdfEngine(): Promise<PdfEngine> {
  loading ??= load();
  return loading;
}

async function load(): Promise<PdfEngine> {
  const { default: pdfmake } = await import("pdfmake");
  pdfmake.setFonts(Object.fromEntries(FONTS.map(({ family, files }) => [family, files])));
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => FONTS.some(({ files }) => Object.values(files).includes(path)));

  // A blank document lends its font reader, so that text is measured just as it will be set.
  const blank = (await pdfmake.createPdf({ content: [] }).getStream()) as unknown as {
    provideFont(family: string, bold: boolean, italics: boolean): { font: Face };
  };
  const faces = new Set<Face>();
  const faceOf: PdfEngine["faceOf"] = ({ family }, bold) => {
    const face = blank.provideFont(family, bold, false).font;
    if (!faces.has(face)) faces.add(shapingOnce(face));
    return face;
  };
  return {
    faceOf,
    print(definition, fonts) {
      // PDFKit takes an open font in place of a path, which pdfmake's types leave out.
      const open = fonts.map((font) => [
        font.family,
        { normal: faceOf(font, false), bold: faceOf(font, true) },
      ]);
      pdfmake.setFonts(Object.fromEntries(open) as TFontDictionary);
      return pdfmake.createPdf(definition).getBuffer();
    },
  };
}

/** Shaping is a third of a report's work, and a word is shaped alike whether it is being measured or set. */
function shapingOnce(face: Face): Face {
  const shape = face.layout.bind(face);
  const shaped = new LRUCache<string, ReturnType<Face["layout"]>>({
    maxSize: LETTERS_KEPT,
    sizeCalculation: (_, word) => word.length + 1,
    memoMethod: (word) => shape(word),
  });
  face.layout = (word, features) => {
    if (features) return shape(word, features);
    const run = shaped.memo(word);
    // PDFKit scales the positions in place.
    const positions = run.positions.map((position) => ({ ...position }));
    return Object.assign(Object.create(Object.getPrototypeOf(run)), run, { positions });
  };
  return face;
}
