export * from "./championships";
export * from "./circuit-codes";
export * from "./embed";
export * from "./post";
export * from "./preview";
export * from "./race-notes";
export * from "./recap";
export * from "./season-stage";
