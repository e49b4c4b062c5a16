import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { readMigrations } from "../src/database/migrations";

// Prisma's CLI would download a native engine for this. Its WebAssembly build comes as a package.

interface WasmBindings {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
  SchemaEngine: {
    "new"(
      options: object,
      log: () => void,
      adapter: object,
    ): Promise<{ diff(input: object): Promise<{ stdout?: string; exitCode: number }> }>;
  };
}

function loadEngine(): WasmBindings["SchemaEngine"] {
  const glue = bindings as unknown as WasmBindings;
  const glueFile = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg");
  const module = new WebAssembly.Module(readFileSync(glueFile.replace(/\.js$/, ".wasm")));
  const { exports } = new WebAssembly.Instance(module, { "./schema_engine_bg.js": { ...bindings } });
  glue.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
  return glue.SchemaEngine;
}

const SchemaEngine = loadEngine();

/** The SQL that takes a fully migrated database to this schema; nothing when they agree. */
export async function missingSql(schema: string): Promise<string | undefined> {
  const database = await PGlite.create();
  try {
    for (const { sql } of readMigrations()) await database.exec(sql);
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
    const engine = await SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, adapter);
    const files = [{ path: "schema.prisma", content: schema }];
    const { stdout, exitCode } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : stdout;
  } finally {
    await database.close();
  }
}
