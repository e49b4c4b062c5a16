import { expect, test } from "vitest";
import { backupName, surplusBackups } from "./retention";

const MINUTE = 60_000;
const auto = (time) => backupName("auto", new Date(time));

function keptAfter(times) {
  let files = [];
  for (const time of times) {
    files.push(auto(time));
    const surplus = surplusBackups(files, "auto");
    files = files.filter((file) => !surplus.includes(file));
  }
  return files;
}

test("a busy evening does not push out the hours, days and months before it", () => {
  const evenings = ["2026-01-08", "2026-01-15", "2026-06-04"].map((day) => Date.parse(`${day}T19:00Z`));
  const kept = keptAfter(
    evenings.flatMap((start) => Array.from({ length: 180 }, (_, n) => start + n * MINUTE)),
  );
  expect(kept).toEqual(
    [
      ...["01-08", "01-15"].flatMap((day) => [19, 20, 21].map((hour) => `2026-${day}T${hour}:59Z`)),
      ...["19:59", "20:59", "21:55", "21:56", "21:57", "21:58", "21:59"].map((time) => `2026-06-04T${time}Z`),
    ].map(auto),
  );
});

test("years of daily backups leave a year's worth, in few files", () => {
  const kept = keptAfter(Array.from({ length: 1096 }, (_, day) => Date.UTC(2024, 0, 1 + day)));
  expect([kept.length, kept[0]]).toEqual([25, auto("2026-01-31")]);
});

test("nobody else's files are pruned", () => {
  const mine = Array.from({ length: 9 }, (_, n) => `auto-mine-${n}.pitboard`);
  const upgrades = Array.from({ length: 6 }, (_, n) => backupName("before-upgrade", new Date(n)));
  expect(surplusBackups([...mine, ...upgrades], "auto")).toEqual([]);
  expect(surplusBackups([...mine, ...upgrades], "before-upgrade")).toEqual([upgrades[0]]);
});
