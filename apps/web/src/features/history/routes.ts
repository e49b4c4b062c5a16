import type { FeatureRoutes } from "../../app/feature-routes";

export const historyPages: FeatureRoutes = {};
