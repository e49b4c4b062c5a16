import type { Rule } from "../../rules/rule";

export const SBMRL_RULES = {
  "sbmrl.laps": {
    title: "Race distance",
    text: "A race is 2 laps unless its round says otherwise. It follows Formula D's advanced game, without weather or tyre choice; the Formula Dé competition rules settle doubts, and the league's rules overrule both. The calendar can be edited all season.",
  },
  "sbmrl.team-size": {
    title: "Teams",
    text: "Every driver belongs to a named team, and every team has two drivers.",
  },
  "sbmrl.no-transfers": {
    title: "No transfers in a season",
    text: "A driver stays with one team all season. Transfers happen between seasons.",
  },
  "sbmrl.home-race": {
    title: "The home race",
    text: "Every driver has a home country and one home round, which others may share. It is the round in that country or, if there is none, the nearest. Where the country so found hosts several rounds, the driver picks one.",
    ruling:
      "Distance is by great circle, from the centre of the home country to the circuit, or to the centre of its country for a league's own circuit. Cancelled rounds are passed over, but a driver who races part of the season may miss their home race. The Director may overrule the nearest. Once the home round has started, no change to the calendar moves it.",
  },
  "sbmrl.wear-total": {
    title: "Wear points",
    text: "A setup spends exactly 20 wear points, or 21 at the driver's home race, over tyres, brakes, gearbox, body, engine and suspension.",
    ruling: "A car with no declared setup runs on the 20-point default, even at home.",
  },
  "sbmrl.wear-minimum": {
    title: "Declaring a setup",
    text: "Each of the six categories gets at least 1 wear point. Setups are declared before the race and fixed when it starts.",
  },
  "sbmrl.absentia": {
    title: "Absent teams",
    text: "Another player runs an absent team's cars. They score as usual, on the default setup: 6 tyres, 3 brakes, 3 gearbox, 3 body, 3 engine, 2 suspension.",
    ruling: "That is 20 points, even at a home race.",
  },
  "sbmrl.opening-grid": {
    title: "The first grid",
    text: "For the season's first race each car rolls the d20, and the lowest roll takes pole.",
    ruling: "Cars that roll the same number roll again, among themselves only.",
  },
  "sbmrl.grid": {
    title: "The grid",
    text: "The driver with the fewest points starts first. Of two who are level, the one who finished further back in the previous race starts ahead; countback plays no part. For this, finishers come first, then retirements as recorded, then everyone else, level.",
    ruling: "Drivers who are still level roll the d20, lowest first.",
  },
  "sbmrl.collision-penalty": {
    title: "Putting another car out",
    text: "A car whose move eliminates another loses a body point, and one grid place at the next race. At the finale only the body point is lost. A waiver of this rule names the round of the collision.",
    ruling: "It is one place for each victim, teammates included.",
  },
  "sbmrl.grid-penalty": {
    title: "Serving grid penalties",
    text: "A penalised car drops back on the grid and the others close up. A waiver of this rule names the round of the grid.",
    ruling:
      "As in Formula 1, each penalised car aims at its slot plus its penalty. The furthest aim is seated first (on equal aims, the car that was further back): in its aim, in the last slot if that is past the end, or else in the nearest free slot ahead. The other cars fill the gaps in order. What cannot be served lapses.",
  },
  "sbmrl.pit-order": {
    title: "Picking pit stalls",
    text: "Teams pick in turn, most points first, and no two take one stall. Of two that are level, the one further back on average on this grid, after penalties, picks first; after that, the one that scored more in the previous race.",
    ruling: "Teams that are still level roll the d20, lowest first.",
  },
  "sbmrl.expulsion": {
    title: "Expulsion",
    text: "Everyone in last position of the final drivers' table sits out the following season, whichever team wants them. The player stays, and names a new driver.",
    ruling: "The ban lasts one season, and is the same for drivers who tie for last.",
  },
} satisfies Record<string, Rule>;
