import { expect, test } from "vitest";
import { withinDeadline } from "./deadline";
import { TOO_MUCH_TO_READ } from "./refusals";

test("reading that would never end is stopped, and refused as too much", () => {
  const read = withinDeadline((cell) => /^( +)+$/.test(cell), 100);
  expect(read(`${" ".repeat(200)}x`)).toEqual({ faults: [TOO_MUCH_TO_READ] });
});
