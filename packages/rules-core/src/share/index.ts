export * from "./circuit-codes";
export * from "./post";
export * from "./preview";
export * from "./race-notes";
export * from "./recap";
export * from "./season-stage";
export { CHAMPIONSHIP_TITLES, ENTRANT_TITLES } from "./standings-sections";
