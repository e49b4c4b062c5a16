import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Defined by the build, which puts this module in dist/server/ rather than apps/api/src/. */
declare const BUNDLED: true | undefined;

export const IS_BUNDLED = typeof BUNDLED !== "undefined";

function installed(path: string): string {
  return fileURLToPath(new URL((IS_BUNDLED ? "../../" : "../../../") + path, import.meta.url));
}

export const MIGRATIONS_DIR = installed("prisma/migrations");
export const WEB_DIR = installed("dist/web");
export const VERSION: string = JSON.parse(readFileSync(installed("package.json"), "utf8")).version;
