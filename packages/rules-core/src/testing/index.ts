export * from "./season-builder";
export * from "./seeded-random";
