import { type FeatureRoutes, page } from "../../app/feature-routes";

export const backupPages: FeatureRoutes = {
  site: [page("admin/backups", () => import("./BackupsPage"), "BackupsPage")],
};
