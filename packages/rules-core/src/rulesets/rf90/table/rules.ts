import type { Rule } from "../../../rules/rule";

export const RF90_TABLE_RULES = {
  "rf90.teammate-movement": {
    title: "Moving past a teammate",
    text: "A moving car treats its teammate as absent. It pays nothing to overtake or lap it, and is never blocked by it, in a braking section or a corner.",
    ruling: "That holds under a yellow flag too, though the flag itself still costs its point.",
  },
  "rf90.robot-movement": {
    title: "How robots move",
    text: "A robot teammate is a robot in everything, and in any doubt. It has no car chart, gets trajectory bonuses automatically, and has 3 movement points a turn in Basic and 4 in Advanced. It moves through other robots, and passes players' cars by the base game's rules for robots.",
  },
  "rf90.support": {
    title: "Supporting a robot teammate",
    text: "In each turn of their robot teammate, a player may discard one card for it. Yellow, as its move begins: place a yellow flag, remove one, or shift the weather a step, whichever symbol the card shows. Red, during its move: 1 more movement point. Green, as its move ends: it attempts a Late Brake or takes an Extreme Trajectory, with +20 on that blind check but on none after it. Orange, when its section is activated: it declares or defends a contest in a corner at +3, drawing two cards as any robot does. No other symbol on the card counts.",
    ruling: "Basic keeps robots off Extreme Trajectories, which leaves the green card only the Late Brake.",
  },
  "rf90.teammate-contest": {
    title: "A contest between teammates",
    text: "When two teammates begin the turn in one corner section, the one behind may declare a contest to get ahead. It is fought like any other.",
  },
  "rf90.orange-flag": {
    title: "The orange flag",
    text: "Whoever controls the orange flag may make a robot attempt a Late Brake or, in Advanced, take an Extreme Trajectory. That includes another player's robot teammate, and that player cannot prevent it.",
  },
  "rf90.monaco-braking": {
    title: "Monaco's braking sections",
    text: "Some of Monaco's braking sections have no Late Braking symbol, and allow no Late Brake. A car that finds one occupied by a car on its own lap stops, and loses the rest of its movement. Lapping there always works, at 1 movement point a car. Banging Wheels overtakes in a braking section at 1 movement point a car.",
    ruling: "Banging Wheels works the same way in the braking sections of every circuit.",
  },
  "rf90.pit-minimum": {
    title: "The shortest pit stop",
    text: "A pit stop moves a car back at least 9 sections at Monaco, and at least 6 at Spa. For other circuits, see the game's manual.",
  },
  "rf90.extreme-trajectory": {
    title: "Extreme Trajectories",
    text: "A car that ends its move in the section where one begins may take its spot, if it is free, and cannot be pushed off it. Next turn, before declaring cards or a pit stop, the player either declines, and moves with no trajectory bonus, or makes a blind check against the number on the board and discards the card drawn. Passing adds the bonus, provided one of the two movement cards is of the trajectory's colour; with Balance, green, orange or yellow will do, and the matching colour earns Balance's own bonus. Failing sends the car along the Off-Track trajectory with no cards played, and ends its turn. In Advanced, a “no ET” track card for the corner ahead can be discarded in place of the check. Robots ignore the spots in Basic; in Advanced they take one only when forced, and then always make the check. Reflexes is no help with this check, only with those that follow off the track; for a green support card's +20 it is the other way round.",
  },
  "rf90.track-cards": {
    title: "Track cards",
    text: "A track card may be played for movement only if the car is certain to drive some of that card's corner. It is not certain if getting there takes a leader check or a Late Brake.",
  },
  "rf90.start-restart-last-turn": {
    title: "The start, restarts and the last turn",
    text: "On the first turn, on the restart after a safety car and on the last turn, every section counts as a straight for passing, so overtaking or lapping costs 1 movement point. Nothing else about a section changes. On a restart or the last turn, cars that share a corner may hold a contest before any of them moves.",
    ruling:
      "The notes in the rulebook's Spa chapter apply everywhere. The start has no contests, as the cars are on the grid. For passing costs that the expansion does not give, and for the Lapping skill, see the game's manual.",
  },
  "rf90.yellow-flag": {
    title: "Yellow flags",
    text: "A yellow flag is played before moving, on a corner section. Nobody overtakes or laps there, and driving past the flag costs 1 movement point, at the start, on restarts and on the last turn too. A green flag removes it.",
    ruling:
      "It also protects a car that skipped its turn. Teammates still move through each other, and so do robots, but teammates may not contest there.",
  },
  "rf90.blue-flag": {
    title: "Blue flags",
    text: "A blue flag makes lapping cheaper. On a straight it is free, and so it is in any section on a restart or the last turn. A leader check may be due all the same.",
  },
  "rf90.late-braking": {
    title: "Late Braking",
    text: "A Late Brake can be attempted on any turn, including the first, the last and a restart. The attempt ends the car's move.",
  },
  "rf90.trajectories": {
    title: "Trajectories",
    text: "Trajectories give nothing at the start or on a restart, when the cars are not yet up to speed. They count on every other turn, the last included.",
    ruling: "The same goes for Extreme Trajectories.",
  },
  "rf90.skipped-turn": {
    title: "Skipping a turn",
    text: "A player may play no cards, stay put, and change strategy. That car can then be overtaken or lapped for 1 movement point in any section.",
  },
} satisfies Record<string, Rule>;
