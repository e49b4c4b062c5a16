import { type FeatureRoutes, page } from "../../app/feature-routes";

export const accountPages: FeatureRoutes = {
  site: [
    page("account", () => import("./AccountPage"), "AccountPage"),
    page("admin/accounts", () => import("./AccountsPage"), "AccountsPage"),
  ],
};
