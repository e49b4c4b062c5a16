import { defineConfig } from "prisma/config";

// These commands never run the native schema engine, yet download it unless this names a file.
// Others must not get the stand-in: `migrate diff` would exit 0 having done nothing.
const ENGINE_FREE_COMMANDS = ["generate", "validate", "format"];
if (process.argv.some((argument) => ENGINE_FREE_COMMANDS.includes(argument))) {
  process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
}

export default defineConfig({ schema: "prisma/schema.prisma" });
