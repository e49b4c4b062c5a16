import { getDocumentProxy } from "unpdf";

export interface PrintedPage {
  text: string;
  /** Pieces of text that leave the page's margins, or run into one another. */
  faults: string[];
}

const MARGIN = 30;
const TOLERANCE = 0.6;

/** For tests: a PDF as an independent reader finds it. */
export async function readPdf(bytes: Uint8Array): Promise<PrintedPage[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages: PrintedPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { width: pageWidth } = page.getViewport({ scale: 1 });
    const pieces = (await page.getTextContent()).items.flatMap((item) => {
      if (!("str" in item) || !item.str.trim()) return [];
      const [left, bottom] = item.transform.slice(4) as [number, number];
      return { text: item.str, left, right: left + item.width, bottom, top: bottom + item.height * 0.75 };
    });
    const faults = pieces.flatMap((piece, index) => {
      if (piece.left < MARGIN || piece.right > pageWidth - MARGIN || piece.bottom < 0)
        return `“${piece.text}” is off the page`;
      const hit = pieces
        .slice(index + 1)
        .find(
          (other) =>
            Math.min(piece.right, other.right) - Math.max(piece.left, other.left) > TOLERANCE &&
            Math.min(piece.top, other.top) - Math.max(piece.bottom, other.bottom) > TOLERANCE,
        );
      return hit ? `“${piece.text}” runs into “${hit.text}”` : [];
    });
    pages.push({
      text: pieces
        .map(({ text }) => text)
        .join(" ")
        .replaceAll("▌", "")
        .replace(/ +/g, " "),
      faults,
    });
  }
  return pages;
}
