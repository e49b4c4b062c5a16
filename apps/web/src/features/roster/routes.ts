import { type FeatureRoutes, page } from "../../app/feature-routes";

export const rosterPages: FeatureRoutes = {
  league: [page("roster", () => import("./RosterPage"), "RosterPage")],
};
