/** Deep equality for facts: key order does not matter, and an undefined field is a missing one. */
export function sameFacts(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameFacts(a[key], b[key]));
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
