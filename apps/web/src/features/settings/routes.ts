import { type FeatureRoutes, page } from "../../app/feature-routes";

export const settingsPages: FeatureRoutes = {
  season: [page("settings/:section?", () => import("./SettingsPage"), "SettingsPage")],
};
