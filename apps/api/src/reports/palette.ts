export const ACCENT = "#d5202a";
export const INK = "#14171c";
export const MUTED = "#5d6673";
export const RULE = "#d8dce2";
export const WASH = "#f2f4f6";
export const WHITE = "#ffffff";
export const ON_INK = "#aab2bd";
export const GAIN = "#137a3c";

/** Gold, silver and bronze, each pale enough to carry ink. */
const PODIUM = ["#f5cd4f", "#cfd5dc", "#e6b184"];

export function podiumColour(place: number | undefined): string | undefined {
  return place === undefined ? undefined : PODIUM[place - 1];
}

/** What a shared drawing needs in order to sit on paper or on a card. */
export interface Theme {
  text: string;
  muted: string;
  panel: string;
  line: string;
}

export const PAPER: Theme = { text: INK, muted: MUTED, panel: WASH, line: INK };
export const NIGHT: Theme = { text: WHITE, muted: ON_INK, panel: "#222730", line: "#e8ebef" };
