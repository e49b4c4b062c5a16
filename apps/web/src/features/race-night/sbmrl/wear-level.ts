import type { Tone } from "../../../ui/Badge";

export function wearTone(left: number, declared: number): Tone {
  if (left === 0) return "bad";
  return left < declared && left * 3 <= declared + 1 ? "warn" : "good";
}
