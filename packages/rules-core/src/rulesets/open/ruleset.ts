import type { Ruleset } from "../ruleset";

export const open: Ruleset = {
  id: "open",
  name: "Open championship",
  summary: "Any other racing game: any calendar, any size of team, and drivers may change teams.",
  defaults: { points: [25, 18, 15, 12, 10, 8, 6, 4, 2, 1], retirementsScore: false, tieBreak: "countback" },
  checkSeason: () => [],
};
