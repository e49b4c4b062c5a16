import { type FeatureRoutes, page } from "../../app/feature-routes";

export const peoplePages: FeatureRoutes = {
  league: [page("people", () => import("./PeoplePage"), "PeoplePage")],
};
