import { parseArgs } from "node:util";
import { PlainError } from "./plain-error";
import { startServer } from "./server";
import { readSettings } from "./settings";

try {
  const { values } = parseArgs({ options: { port: { type: "string" }, host: { type: "string" } } });
  const server = await startServer(
    readSettings({
      ...process.env,
      PORT: values.port ?? process.env.PORT,
      HOST: values.host ?? process.env.HOST,
    }),
  );
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => server.stop().then(() => process.exit(0)));
  console.log(`Pitboard is running at ${server.url}`);
  if (server.setupLink) console.log(`Create the admin account at ${server.setupLink}`);
} catch (error) {
  if (!(error instanceof PlainError)) throw error;
  console.error(error.message);
  process.exit(1);
}
