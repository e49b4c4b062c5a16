import pg from "pg";
import { PlainError } from "../plain-error";
import type { Connection, Listener } from "./connection";

const RECONNECT_MS = 1000;
/** A request that fails this soon after a connection was lost is put down to that. */
const AFTERMATH_MS = 3000;
const PROBE = { text: "SELECT 1", query_timeout: 2000 };

export async function connectToServer(url: string): Promise<Connection> {
  const config = {
    connectionString: url,
    options: "-c timezone=UTC",
    connectionTimeoutMillis: 10_000,
    // A server that vanishes without closing its connections would leave requests waiting for ever.
    query_timeout: 60_000,
    keepAlive: true,
  };
  const pool = new pg.Pool(config);
  let lostAt = -Infinity;
  const onLoss = (): void => {
    lostAt = performance.now();
  };
  // A lost connection fails the query that it was running, and is replaced when next needed.
  pool.on("error", onLoss).on("connect", (client) => client.on("error", onLoss));
  try {
    await pool.query("SELECT 1");
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new PlainError(
      `Cannot reach the database at ${new URL(url).host} (${message || code}). Check DATABASE_URL.`,
    );
  }

  const stopListening: (() => Promise<void>)[] = [];
  return {
    pool,
    async listen(channel, listener) {
      stopListening.push(await keepListening(config, channel, listener, onLoss));
    },
    async isAway() {
      const justLost = (): boolean => performance.now() - lostAt < AFTERMATH_MS;
      return justLost() || pool.query(PROBE).then(justLost, () => true);
    },
    async close() {
      await Promise.all([pool.end(), ...stopListening.map((stop) => stop())]);
    },
  };
}

async function keepListening(
  config: pg.ClientConfig,
  channel: string,
  listener: Listener,
  onLoss: () => void,
): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(): Promise<void> {
    client = new pg.Client(config);
    client.on("notification", ({ payload = "" }) => listener.onMessage(payload));
    // Every failure also ends the connection, which is where it is dealt with.
    client.on("error", () => {});
    client.once("end", () => {
      onLoss();
      if (!stopped) retry = setTimeout(() => connect().then(listener.onGap, () => {}), RECONNECT_MS);
    });
    await client.connect();
    await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
  }

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end();
  };
}
