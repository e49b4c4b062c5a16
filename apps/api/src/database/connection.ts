import type pg from "pg";

export interface Listener {
  onMessage(payload: string): void;
  /** Messages may have been missed, because the connection is down or was for a while. */
  onGap(): void;
}

/** All that differs between the embedded database and a server. */
export interface Connection {
  pool: pg.Pool;
  /** Where Pitboard's tables are. */
  schema: string;
  /** The embedded database's files. */
  folder?: string;
  listen(channel: string, listener: Listener): Promise<void>;
  /** Rises before anybody can hear of a change. Only the embedded database, which has no other writer, can tell. */
  changes?(): number;
  /** Whether it is unreachable, or was a moment ago: asked when a request has failed. */
  isAway(): Promise<boolean>;
  /** Whether a request failed with this error for want of room on the disk. */
  isFull(error: unknown): boolean;
  /** Damage has shown itself, so the embedded database is examined before it is opened again. */
  distrust(): void;
  close(): Promise<void>;
}
