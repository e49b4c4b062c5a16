import type pg from "pg";

export interface Listener {
  onMessage(payload: string): void;
  /** Messages may have been missed, because the connection was down for a while. */
  onGap(): void;
}

/** All that differs between the embedded database and a server. */
export interface Connection {
  pool: pg.Pool;
  listen(channel: string, listener: Listener): Promise<void>;
  /** Whether it is unreachable, or was a moment ago: asked when a request has failed. */
  isAway(): Promise<boolean>;
  close(): Promise<void>;
}
