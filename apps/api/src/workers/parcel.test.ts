import { deserialize, serialize } from "node:v8";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, unpack } from "./parcel";

test("a parcel gives what a plain copy would, however long its lists are", async () => {
  const item = fc.anything({ maxDepth: 2, withMap: true, withDate: true, withTypedArray: true });
  const list = fc.array(fc.oneof(item, fc.array(fc.nat(), { size: "max", maxLength: 80 })), {
    size: "max",
    maxLength: 80,
  });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(item, list, fc.dictionary(fc.string(), list, { maxKeys: 3 })),
      async (value) => {
        expect(await unpack(await pack(value))).toEqual(deserialize(serialize(value)));
      },
    ),
    { numRuns: 50 },
  );
});
