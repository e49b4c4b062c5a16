/** The points tables that leagues borrow. */
export const USUAL_LISTS = [
  [25, 18, 15, 12, 10, 8, 6, 4, 2, 1],
  [10, 8, 6, 5, 4, 3, 2, 1],
  [10, 6, 4, 3, 2, 1],
  [9, 6, 4, 3, 2, 1],
  [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
];

/** The multipliers that leagues use, and so that a round's points can be taken to show. */
export const USUAL_MULTIPLIERS = [2, 0.5, 1.5, 3];
