import { CARS_IN_A_TEAM } from "../fixed-teams";
import type { Ruleset } from "../ruleset";
import { briefing } from "./briefing";
import { checkSeason, missingDeclarations, skills } from "./checks";
import { checkLocks } from "./locks";
import { followMode, robots } from "./robots";

export const rf90: Ruleset = {
  id: "rf90",
  name: "RF90 Series Championship",
  summary: "Race! Formula 90 over 4 to 12 rounds, with robot teams, car charts and countback.",
  reportTitle: "Series Report",
  defaults: {
    points: [10, 6, 4, 3, 2, 1],
    retirementsScore: false,
    tieBreak: "countback",
    mode: "basic",
    championships: "both",
    robotTeammates: "extra",
  },
  circuits: ["monza", "hungaroring", "monaco", "spa"],
  locksOnStart: "Starting fixes the circuits, mode, teams, car charts and skills.",
  fixedTeams: { cars: CARS_IN_A_TEAM, allowsSoloDrivers: true, replacementRule: "rf90.locked" },
  checkSeason,
  checkChange: checkLocks,
  missingDeclarations,
  followChange: followMode,
  carCharts: { skills },
  robots,
  briefing,
};
