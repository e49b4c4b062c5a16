import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { createGzip, gunzip } from "node:zlib";
import { z } from "zod";
import { PlainError } from "../installation/plain-error";

export const BACKUP_EXTENSION = ".pitboard";

const HEADING = { format: "pitboard-backup", version: 1 } as const;

/** Not `z.record`, which would copy every column of every row while other requests wait. */
const rowSchema = z.custom<Record<string, unknown>>(
  (row) => typeof row === "object" && row !== null && !Array.isArray(row),
);

/** Rows as the schema that `migrations` builds holds them, so a later Pitboard can migrate them too. */
const backupSchema = z.object({
  migrations: z.array(z.string()).min(1),
  tables: z.record(z.string(), z.array(rowSchema)),
});
export type Backup = z.output<typeof backupSchema>;

const headingSchema = z.object({ format: z.literal(HEADING.format), version: z.int().min(1) });

export const NEWER_BACKUP =
  "This backup was made by a newer Pitboard. Upgrade to restore it; nothing was changed.";

const ROWS_AT_ONCE = 1000;

interface Contents {
  migrations: string[];
  /** Rows as JSON already, since parsing and writing them all again would hold requests up. */
  tables: Record<string, string[]>;
}

/** Gzipped JSON, whose checksum shows any damage. It holds no time, so the same data gives the same bytes. */
export function packBackup(contents: Contents): Promise<Buffer> {
  return buffer(Readable.from(jsonInParts(contents)).pipe(createGzip()));
}

function* jsonInParts({ migrations, tables }: Contents): Generator<string> {
  yield `${JSON.stringify({ ...HEADING, migrations }).slice(0, -1)},"tables":{`;
  for (const [index, [name, rows]] of Object.entries(tables).entries()) {
    yield `${index > 0 ? "," : ""}${JSON.stringify(name)}:[`;
    for (let start = 0; start < rows.length; start += ROWS_AT_ONCE)
      yield `${start > 0 ? "," : ""}${rows.slice(start, start + ROWS_AT_ONCE).join()}`;
    yield "]";
  }
  yield "}}";
}

/** Quicker than unpacking it, for a file that Pitboard is known to have written. */
export function passesChecksum(bytes: Uint8Array): Promise<boolean> {
  return promisify(gunzip)(bytes).then(
    (json) => json.length > 0,
    () => false,
  );
}

export async function unpackBackup(bytes: Uint8Array): Promise<Backup> {
  const content: unknown = await promisify(gunzip)(bytes)
    .then((json) => JSON.parse(json.toString()))
    .catch(() => undefined);
  const { version } = headingSchema.safeParse(content).data ?? {};
  if (version && version > HEADING.version) throw new PlainError(NEWER_BACKUP);
  const backup = version && backupSchema.safeParse(content).data;
  if (!backup)
    throw new PlainError("This file is damaged, or is not a Pitboard backup. Nothing was changed.");
  return backup;
}
