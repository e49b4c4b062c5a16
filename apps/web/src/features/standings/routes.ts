import { type FeatureRoutes, page } from "../../app/feature-routes";

export const standingsPages: FeatureRoutes = {
  season: [page("standings", () => import("./StandingsPage"), "StandingsPage")],
};
