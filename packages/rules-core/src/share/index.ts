export * from "./post";
export * from "./preview";
export * from "./race-notes";
export * from "./recap";
export * from "./season-stage";
