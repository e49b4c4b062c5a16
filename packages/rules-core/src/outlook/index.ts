export * from "./outlook";
export * from "./vocabulary";
export * from "./what-if";
