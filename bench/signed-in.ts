import { TestClient } from "../apps/api/src/testing/test-client";
import { ADMIN_PASSWORD } from "../apps/api/src/testing/test-server";
import { launchPitboard } from "../e2e/pitboard-process";

type Launched = Awaited<ReturnType<typeof launchPitboard>>;

/** The built server in a process of its own, and its admin. */
export async function launchSignedIn(DATABASE_URL?: string): Promise<Launched & { admin: TestClient }> {
  const pitboard = await launchPitboard({ DATABASE_URL, PITBOARD_ADMIN_PASSWORD: ADMIN_PASSWORD });
  const { body } = await new TestClient(pitboard.url).post("/sessions", {
    username: "admin",
    password: ADMIN_PASSWORD,
  });
  return { ...pitboard, admin: new TestClient(pitboard.url, (body as { token: string }).token) };
}
