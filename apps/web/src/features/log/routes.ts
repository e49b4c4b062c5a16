import { type FeatureRoutes, page } from "../../app/feature-routes";

export const logPages: FeatureRoutes = { season: [page("log", () => import("./LogPage"), "LogPage")] };
