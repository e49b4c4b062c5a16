import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { createAuth } from "./access/auth";
import { scopeFinder } from "./access/scope";
import { createGuessThrottle } from "./access/throttle";
import { prepareFirstAccount } from "./accounts/first-account";
import { createApp } from "./app";
import { AutomaticBackups } from "./backups/automatic";
import { backupFolder } from "./backups/folder";
import { upgradeDatabase } from "./backups/upgrade";
import { type Database, openDatabase } from "./database/database";
import { Revisions } from "./live/revisions";
import { PlainError } from "./plain-error";
import { SeasonStore } from "./seasons/season-store";
import type { Services } from "./services";
import { listensEverywhere, type Settings } from "./settings";

const SHUTDOWN_GRACE_MS = 5000;

export interface RunningServer {
  url: string;
  port: number;
  /** Present while no account exists. */
  setupLink?: string;
  services: Services;
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const database = await openDatabase(settings);
  try {
    await upgradeDatabase(database.pool, settings);
    const services = await createServices(settings, database);
    const setupSecret = await prepareFirstAccount(services);
    const server = await listen(createServer(createApp(services)), settings);
    // The last run may have been killed before its final backup.
    services.backups?.soon();
    const host = listensEverywhere(settings) ? "localhost" : settings.host;
    const { port } = server.address() as AddressInfo;
    const url = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
    return {
      url,
      port,
      setupLink: setupSecret && `${settings.publicUrl ?? url}/setup#${setupSecret}`,
      services,
      async stop() {
        const closed = once(server.close(), "close");
        services.revisions.disconnectAll();
        const impatience = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
        await closed;
        clearTimeout(impatience);
        await services.backups?.flush();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function createServices(settings: Settings, database: Database): Promise<Services> {
  const log = pino();
  return {
    settings,
    log,
    database,
    auth: createAuth(database.prisma),
    throttleGuesses: createGuessThrottle(),
    findScope: scopeFinder(database.pool),
    seasons: new SeasonStore(database.prisma),
    revisions: await Revisions.listenTo(database),
    backups: settings.databaseUrl
      ? undefined
      : new AutomaticBackups(database.pool, backupFolder(settings.dataDir), log),
  };
}

async function listen(server: Server, { port, host }: Settings): Promise<Server> {
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new PlainError(
      code === "EADDRINUSE"
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port or PORT.`
        : `Cannot listen on ${host} port ${port} (${code}). Check HOST and PORT.`,
    );
  }
}
