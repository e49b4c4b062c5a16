import { type FeatureRoutes, page } from "../../app/feature-routes";

export const outlookPages: FeatureRoutes = {
  season: [
    page("outlook", () => import("./OutlookPage"), "OutlookPage"),
    page("what-if", () => import("./WhatIfPage"), "WhatIfPage"),
  ],
};
