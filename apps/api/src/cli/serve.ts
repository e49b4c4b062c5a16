import { renderUnicodeCompact } from "uqr";
import { originsForPhones } from "../http/addresses";
import { type RunningServer, startServer } from "../server";
import type { Settings } from "../settings";

const WHITE_ON_BLACK = "\u001b[97;40m";
const PLAIN = "\u001b[0m";

export async function serve(settings: Settings): Promise<void> {
  const server = await startServer(settings);
  // `on`, not `once`: npm passes on the Ctrl-C that the terminal has already sent, so it can come twice.
  const signalled = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(greeting(server, settings).join("\n"));
  await signalled;
  await server.stop();
  process.exit(0);
}

function greeting({ url, port, setupLink }: RunningServer, settings: Settings): string[] {
  const [forPhones, ...others] = originsForPhones(settings, port);
  return [
    `Pitboard is running at ${url}`,
    forPhones && `On a phone, open ${[forPhones, ...others].join(" or ")}\n\n${qrCode(forPhones)}\n`,
    setupLink && `Create the admin account at ${setupLink}`,
  ].filter((line) => line !== undefined);
}

/** Its blocks are the light squares, so a terminal with a light theme would show it in negative. */
function qrCode(text: string): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  return process.stdout.isTTY ? code.replace(/.+/g, `${WHITE_ON_BLACK}$&${PLAIN}`) : code;
}
