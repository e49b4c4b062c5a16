import { createHash, randomBytes } from "node:crypto";

/** A secret to hand out once, and the digest that is all the database keeps of it. */
export function newSecret(): { secret: string; digest: string } {
  const secret = randomBytes(24).toString("base64url");
  return { secret, digest: digestOf(secret) };
}

export function digestOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** When a secret handed out now stops working. */
export function inDays(days: number): Date {
  return new Date(Date.now() + days * 24 * 60 * 60 * 1000);
}
