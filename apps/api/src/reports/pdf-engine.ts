import { createRequire } from "node:module";
import type pdfmake from "pdfmake";

export const FONT_FAMILY = "DejaVu Sans";

export function fontFiles(): { normal: string; bold: string } {
  const { resolve } = createRequire(import.meta.url);
  return {
    normal: resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf"),
    bold: resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf"),
  };
}

let loading: Promise<typeof pdfmake> | undefined;

/** pdfmake, loaded on first use, and allowed to open nothing but the two fonts. */
export function pdfEngine(): Promise<typeof pdfmake> {
  loading ??= import("pdfmake").then(({ default: engine }) => {
    const fonts = fontFiles();
    engine.setFonts({ [FONT_FAMILY]: fonts });
    engine.setUrlAccessPolicy(() => false);
    engine.setLocalAccessPolicy((path) => Object.values(fonts).includes(path));
    return engine;
  });
  return loading;
}
