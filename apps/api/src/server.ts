import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { destination, pino } from "pino";
import { createAuth } from "./access/auth";
import { scopeFinder } from "./access/scope";
import { createGuessThrottle } from "./access/throttle";
import { prepareFirstAccount } from "./accounts/first-account";
import { createApp } from "./app";
import { AutomaticBackups } from "./backups/automatic";
import { catchUpWhenAsked } from "./backups/catch-up";
import { BackupFolder } from "./backups/folder";
import { openChecked } from "./backups/open-checked";
import { upgradeDatabase } from "./backups/upgrade";
import { Damage } from "./database/damage";
import type { Database } from "./database/database";
import { originAt } from "./http/addresses";
import type { Services } from "./http/handlers";
import { PlainError } from "./installation/plain-error";
import { listensEverywhere, type Settings } from "./installation/settings";
import { Revisions } from "./live/revisions";
import { PhoneAccess } from "./phones/phone-access";
import { clearAbandoned } from "./seasons/loading-bay";
import { SeasonStore } from "./seasons/season-store";

const SHUTDOWN_GRACE_MS = 5000;

export interface RunningServer {
  url: string;
  port: number;
  /** Present while no account exists. */
  setupLink?: string;
  services: Services;
  /** Settles if the embedded database turns out to be damaged, and so must not be served any longer. */
  damaged: Promise<Damage>;
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const database = await openChecked(settings);
  let onDamage = (_: Damage): void => {};
  const damaged = new Promise<Damage>((resolve) => {
    // A server's files are its administrator's to repair, and a restart would not examine them.
    if (!settings.databaseUrl) onDamage = resolve;
  });
  damaged.then(database.distrust);
  try {
    await upgradeDatabase(database.pool, settings);
    const server = createServer();
    const services = await createServices(settings, database, server, onDamage);
    await clearAbandoned(services);
    const setupSecret = await prepareFirstAccount(services);
    await listen(server.on("request", createApp(services)), settings);
    // The last run may have been killed before its final backup.
    services.backups.soon();
    const stopCatchingUp = catchUpWhenAsked(settings.dataDir, services.backups);
    const host = listensEverywhere(settings) ? "localhost" : settings.host;
    const { port } = server.address() as AddressInfo;
    const url = originAt(host, port);
    return {
      url,
      port,
      setupLink: setupSecret && `${settings.publicUrl ?? url}/setup#${setupSecret}`,
      services,
      damaged,
      async stop() {
        const closed = once(server.close(), "close");
        services.revisions.disconnectAll();
        const impatience = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
        await services.phones.shutOut(closed);
        await closed;
        clearTimeout(impatience);
        stopCatchingUp();
        await services.backups.stop();
        await database.close();
      },
    };
  } catch (error) {
    if (error instanceof Damage) database.distrust();
    await database.close();
    throw error;
  }
}

async function createServices(
  settings: Settings,
  database: Database,
  server: Server,
  onDamage: (damage: Damage) => void,
): Promise<Services> {
  // A terminal that has closed, or a log file on a full disk, must not bring the server down.
  const log = pino(destination().on("error", () => {}));
  return {
    settings,
    log,
    database,
    auth: createAuth(database.prisma),
    phones: new PhoneAccess(settings, server),
    throttleGuesses: createGuessThrottle(),
    findScope: scopeFinder(database),
    seasons: new SeasonStore(database.prisma),
    revisions: await Revisions.listenTo(database),
    backups: new AutomaticBackups(database, new BackupFolder(settings), log, onDamage),
  };
}

async function listen(server: Server, { port, host }: Settings): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new PlainError(
      code === "EADDRINUSE"
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port or PORT.`
        : `Cannot listen on ${host} port ${port} (${code}). Check HOST and PORT.`,
    );
  }
}
