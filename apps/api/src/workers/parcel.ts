import { deserialize, serialize } from "node:v8";
import { giveWay } from "./give-way";

const LONG_LIST = 32;
const SLICES = 20;
/** About five milliseconds' work. */
const BYTES_AT_ONCE = 200_000;

/** A value on its way to or from a worker. Its long lists go in slices, so that a large season holds nobody up. */
export interface Parcel {
  /** The value with those lists empty, and the lists themselves. */
  frame: Uint8Array;
  slices: [list: number, items: Uint8Array][];
}

export async function pack(value: unknown): Promise<Parcel> {
  const [full, emptied]: [unknown[][], unknown[][]] = [[], []];
  function framed(part: unknown): unknown {
    if (Array.isArray(part)) {
      if (part.length < LONG_LIST) return part.map(framed);
      full.push(part);
      return emptied[emptied.push([]) - 1];
    }
    if (Object.prototype.toString.call(part) !== "[object Object]") return part;
    return Object.fromEntries(Object.entries(part as object).map(([key, inner]) => [key, framed(inner)]));
  }
  const parcel: Parcel = { frame: serialize([framed(value), emptied]), slices: [] };
  const pace = pacer();
  for (const [index, list] of full.entries()) {
    const step = Math.ceil(list.length / SLICES);
    for (let start = 0; start < list.length; start += step) {
      const items = serialize(list.slice(start, start + step));
      parcel.slices.push([index, items]);
      await pace(items);
    }
  }
  return parcel;
}

export async function unpack({ frame, slices }: Parcel): Promise<unknown> {
  const [value, lists]: [unknown, unknown[][]] = deserialize(frame);
  const pace = pacer();
  for (const [index, items] of slices) {
    for (const item of deserialize(items)) lists[index]?.push(item);
    await pace(items);
  }
  return value;
}

function pacer(): (done: Uint8Array) => Promise<void> {
  let bytes = 0;
  return async ({ length }) => {
    bytes += length;
    if (bytes < BYTES_AT_ONCE) return;
    bytes = 0;
    await giveWay();
  };
}
