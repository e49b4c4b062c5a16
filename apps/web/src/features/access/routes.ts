import { type FeatureRoutes, page } from "../../app/feature-routes";

export const accessPages: FeatureRoutes = {
  site: [
    page("sign-in", () => import("./SignInPage"), "SignInPage"),
    page("setup", () => import("./SetupPage"), "SetupPage"),
  ],
};
