import { type FeatureRoutes, page } from "../../app/feature-routes";

export const sharePages: FeatureRoutes = {
  season: [page("export", () => import("./ExportPage"), "ExportPage")],
};
