import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { createAuth } from "./access/auth";
import { prepareFirstAccount } from "./access/first-account";
import { createApp } from "./app";
import { openDatabase } from "./database/database";
import { migrate } from "./database/migrations";
import { Revisions } from "./live/revisions";
import { PlainError } from "./plain-error";
import { SeasonStore } from "./seasons/season-store";
import type { Services } from "./services";
import type { Settings } from "./settings";

const SHUTDOWN_GRACE_MS = 5000;

export interface RunningServer {
  url: string;
  /** Present while no account exists. */
  setupLink?: string;
  services: Services;
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const database = await openDatabase(settings);
  try {
    await migrate(database.pool);
    const services: Services = {
      settings,
      log: pino(),
      database,
      auth: createAuth(database.prisma),
      seasons: new SeasonStore(database.prisma),
      revisions: await Revisions.listenTo(database),
    };
    const setupSecret = await prepareFirstAccount(services);
    const server = await listen(createServer(createApp(services)), settings);
    const host = ["0.0.0.0", "::"].includes(settings.host) ? "localhost" : settings.host;
    const url = `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
    return {
      url,
      setupLink: setupSecret && `${settings.publicUrl ?? url}/setup#${setupSecret}`,
      services,
      async stop() {
        const closed = once(server.close(), "close");
        services.revisions.disconnectAll();
        const impatience = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
        await closed;
        clearTimeout(impatience);
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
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
