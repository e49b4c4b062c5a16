import { type FeatureRoutes, page } from "../../app/feature-routes";

export const apiReferencePages: FeatureRoutes = {
  site: [page("api-reference", () => import("./ApiReferencePage"), "ApiReferencePage")],
};
