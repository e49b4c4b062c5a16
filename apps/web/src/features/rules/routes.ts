import { type FeatureRoutes, page } from "../../app/feature-routes";

export const rulePages: FeatureRoutes = { site: [page("rules", () => import("./RulesPage"), "RulesPage")] };
