import { type FeatureRoutes, page } from "../../app/feature-routes";

export const seriesReportPages: FeatureRoutes = {
  season: [page("report", () => import("./SeriesReportPage"), "SeriesReportPage")],
};
