import type { Rule } from "../../../rules/rule";

export const RF90_TABLE_RULES = {
  "rf90.robot-movement": {
    title: "How robots move",
    text: "A robot teammate moves as any robot does, with 3 movement points a turn in Basic and 4 in Advanced.",
  },
  "rf90.monaco-braking": {
    title: "Monaco's braking sections",
    text: "A braking section with no Late Braking symbol stops a car behind another on the same lap.",
  },
  "rf90.pit-minimum": {
    title: "The shortest pit stop",
    text: "A pit stop moves a car back at least 9 sections at Monaco, and at least 6 at Spa.",
  },
  "rf90.extreme-trajectory": {
    title: "Extreme Trajectories",
    text: "A car on an Extreme Trajectory spot may try a blind check for its bonus, and goes off if it fails.",
  },
} satisfies Record<string, Rule>;
