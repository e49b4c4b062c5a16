/** A version 4 UUID. `crypto.randomUUID` is missing over plain HTTP, which is how phones at home connect. */
export function newEventId(): string {
  const nibble = (): number => Number(crypto.getRandomValues(new Uint8Array(1))[0]) % 16;
  return "xxxxxxxx-xxxx-4xxx-vxxx-xxxxxxxxxxxx".replace(/[xv]/g, (slot) =>
    (slot === "v" ? 8 + (nibble() % 4) : nibble()).toString(16),
  );
}
