import type { backupRoutes } from "@pitboard/contract";
import type { Handlers } from "../http/handlers";
import { takeBackupAside } from "./aside";
import { BACKUP_EXTENSION } from "./backup-file";

export const backupHandlers: Handlers<typeof backupRoutes> = {
  "GET /backup": async ({ database, response }) => {
    response.set("Cache-Control", "no-store");
    return {
      // There is at least the caller's own account to back up.
      content: (await takeBackupAside(database)) as Buffer,
      filename: `backup-${new Date().toISOString().slice(0, 10)}${BACKUP_EXTENSION}`,
    };
  },
  "GET /backup/status": async ({ backups }) => ({ automatic: backups.status }),
};
