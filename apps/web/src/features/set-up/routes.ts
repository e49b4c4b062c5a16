import { type FeatureRoutes, page } from "../../app/feature-routes";

export const setUpPages: FeatureRoutes = {
  league: [page("new-season", () => import("./NewSeasonPage"), "NewSeasonPage")],
  season: [page("set-up/:step?", () => import("./SetUpPage"), "SetUpPage")],
};
