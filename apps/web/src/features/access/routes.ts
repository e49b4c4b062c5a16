import { type FeatureRoutes, page } from "../../ui/feature-routes";

export const accessPages: FeatureRoutes = {
  site: [
    page("sign-in", () => import("./SignInPage"), "SignInPage"),
    page("setup", () => import("./SetupPage"), "SetupPage"),
    page("join", () => import("./JoinPage"), "JoinPage"),
    page("team", () => import("./PlayerLinkPage"), "PlayerLinkPage"),
    page("reset", () => import("./ResetPage"), "ResetPage"),
  ],
};
