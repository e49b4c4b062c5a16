import type { Rule } from "../../../rules/rule";

export const SBMRL_TABLE_RULES = {
  "sbmrl.pit-lane": {
    title: "The pit lane",
    text: "A car that turns into the lane has to make a stop. Nobody passes there, and nothing there costs wear. Cars on the track that are beyond the entrance take their turns before the cars in the lane.",
    ruling:
      "As the lane has no wear and no passing, it has no collision rolls, over-revving or slipstreaming.",
  },
  "sbmrl.quick-stop": {
    title: "A quick stop",
    text: "A quick stop renews the tyres and nothing else. Roll the d20: on 1 to 10 the car leaves at once and moves half the roll; on 11 to 20 it leaves next turn.",
    ruling: "Half an odd roll is rounded up, as in the base game.",
  },
  "sbmrl.recovery-points": {
    title: "A technical stop",
    text: "A team has 2 recovery points for the race, to spend on one car or share between both, in technical stops only. Each gives back one wear point. Tyres are renewed for free, and no category goes above the declared setup.",
    ruling: "A point that would lift a category above its setup is not spent.",
  },
  "sbmrl.collision": {
    title: "Collisions",
    text: "When a move ends beside, directly behind or directly ahead of another car, so that their spaces share some of a side, both cars roll the d20. Spaces that meet only at a corner do not count. By the base game, a 1 costs a body point.",
    ruling: "The mover rolls once for each car that it touches.",
  },
  "sbmrl.yellow-flag": {
    title: "The yellow flag",
    text: "When tyres, a collision or suspension put a car out, the next turn of every other car is limited to 3rd gear. Dropping to it is free, however far; shifting up is as usual. A blown engine brings no flag.",
  },
  "sbmrl.over-rev": {
    title: "Over-revving",
    text: "After a roll in the lower half of the die in 4th, 5th or 6th, an engine point buys as many extra spaces as the gear: 7 to 9 in 4th adds 4, 11 to 15 in 5th adds 5, and 21 to 25 in 6th adds 6.",
    ruling: "The last engine point may be spent, and puts the car out.",
  },
  "sbmrl.slipstream": {
    title: "Slipstreaming",
    text: "A car that ends its move directly behind another may go 3 spaces further if it is in 4th or higher, in no lower a gear than that car, and not already overshooting a corner. Each space that it leaves unused costs a brake point, and reaching a corner by the slipstream costs one more. An overshoot by slipstream needs 3 legal spaces that follow the arrows.",
  },
  "sbmrl.gears": {
    title: "Gears (base game)",
    text: "The dice give 1 to 2 in 1st, 2 to 4 in 2nd, 4 to 8 in 3rd, 7 to 12 in 4th, 11 to 20 in 5th and 21 to 30 in 6th. A car goes up one gear at a time. On the way down, skipping one gear costs a gearbox point, two a brake point as well, and three an engine point too.",
    ruling:
      "These figures are not in the league's rules. They are advice, and the Director may overrule them.",
  },
  "sbmrl.wear": {
    title: "Running out of wear points (base game)",
    text: "A car is out when its body, engine or suspension reaches 0. Tyres at 0 spin the car, and losing more puts it out. With no brakes or gearbox left it races on, but cannot spend them.",
    ruling: "These figures are not in the league's rules, so a car is out only once someone confirms it.",
  },
} satisfies Record<string, Rule>;
