import { allOf, capitalised, counted } from "../../language/english";
import { roundAt } from "../../season/calendar";
import { fieldAt, findTeam } from "../../season/entry-list";
import type { Season } from "../../season/facts";
import { ROBOT_SPEEDS } from "../../season/vocabulary";
import type { BriefingNote } from "../ruleset";
import { specialRules } from "./circuits";
import { ROBOT_MOVEMENT, robots, robotTeammates, topSpeed } from "./robots";

export function briefing(season: Season, n: number): BriefingNote[] {
  return [...robotNotes(season, n), ...circuitNotes(season, n)];
}

function robotNotes(season: Season, n: number): BriefingNote[] {
  const field = fieldAt(season, n);
  const classes = ROBOT_SPEEDS.map((speed) => ({
    speed,
    names: field.filter((driver) => robots.speedOf(season, driver) === speed).map(({ name }) => name),
  })).filter(({ names }) => names.length > 0);

  const draws = classes.map(({ speed, names }): BriefingNote => {
    const chits = counted(names.length, `${capitalised(speed)} qualifying chit`);
    return { rule: "rf90.qualifying", topic: "Chits", text: `Draw ${chits} at random, for ${allOf(names)}.` };
  });
  const swaps = robotTeammates(season, field).map((teammate): BriefingNote => {
    const chit = `${teammate.name}'s ${capitalised(topSpeed(season.options))} chit`;
    const team = findTeam(season, teammate.teamId)?.name;
    const text = `With the grid set, swap ${chit} for the refuelling chit in the colour of its ${team} car.`;
    return { rule: "rf90.qualifying", topic: "Chits", text };
  });
  const moves = classes.map(({ speed, names }): BriefingNote => {
    const points = ROBOT_MOVEMENT[speed];
    const movement = points
      ? `${points} movement points a turn`
      : "the movement that the game's manual gives this class";
    return {
      rule: "rf90.robot-movement",
      topic: "Robots",
      text: `${allOf(names)} (${capitalised(speed)}): ${movement}.`,
    };
  });
  return [...draws, ...swaps, ...moves];
}

function circuitNotes(season: Season, n: number): BriefingNote[] {
  const { circuit: topic, circuitKey } = roundAt(season, n);
  const { pitMinimum, closedBrakingSections, extremeTrajectories } = specialRules(circuitKey);
  const notes: BriefingNote[] = [];
  if (closedBrakingSections) {
    const text =
      "A braking section with no Late Braking symbol stops you behind a car on the same lap. Lapping there, or passing with Banging Wheels, costs 1 point a car.";
    notes.push({ rule: "rf90.monaco-braking", topic, text });
  }
  if (extremeTrajectories) {
    const forRobots =
      season.options.mode === "advanced"
        ? "A robot takes one only when forced to."
        : "Robots ignore them in Basic.";
    const text = `Extreme Trajectories are in play: take the spot, then pass a blind check next turn for its bonus, or go off. ${forRobots}`;
    notes.push({ rule: "rf90.extreme-trajectory", topic, text });
  }
  if (pitMinimum) {
    notes.push({
      rule: "rf90.pit-minimum",
      topic,
      text: `A pit stop moves a car back at least ${pitMinimum} sections.`,
    });
  }
  return notes;
}
