import { type FeatureRoutes, page } from "../../app/feature-routes";

export const raceSheetPages: FeatureRoutes = {
  season: [page("rounds/:n/sheet", () => import("./RaceSheetPage"), "RaceSheetPage")],
};
