import { type FeatureRoutes, page } from "../../app/feature-routes";

export const raceNightPages: FeatureRoutes = {
  season: [page("rounds/:n/race", () => import("./RaceNightPage"), "RaceNightPage")],
  fullScreen: [page("wall", () => import("./wall/WallPage"), "WallPage")],
};
