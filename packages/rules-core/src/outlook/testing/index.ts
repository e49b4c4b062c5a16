export * from "./random-season";
