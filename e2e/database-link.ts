import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface DatabaseLink {
  /** The database's address by way of the link. */
  url: string;
  cut(): void;
  mend(): void;
  close(): void;
}

/** A cable to the test's own database that can be pulled out, without stopping a server that others use. */
export async function linkTo(databaseUrl: string): Promise<DatabaseLink> {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let whole = true;
  const relay = createServer((near) => {
    if (!whole) return void near.destroy();
    const far = connect(Number(port || 5432), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on("error", () => to.destroy())
        .on("close", () => to.destroy())
        .pipe(to);
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = (): void => {
    whole = false;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  };
  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${(relay.address() as AddressInfo).port}` })
      .href,
    cut,
    mend() {
      whole = true;
    },
    close() {
      cut();
      relay.close();
    },
  };
}
