import { expect, test } from "vitest";
import { statementNamer } from "./prepared-statements";

const namesFor = (name, sql, times) => Array.from({ length: times }, () => name({ sql }));

test("a statement is prepared from its tenth use, under a name of its own", () => {
  const name = statementNamer();
  const names = namesFor(name, "SELECT 1", 12);
  expect(names).toEqual([...Array(9).fill(""), ...Array(3).fill(names[9])]);
  expect(new Set(["", names[9], namesFor(name, "SELECT 2", 10)[9]]).size).toBe(3);
});

test("only so many are prepared, and those keep their names", () => {
  const name = statementNamer();
  const names = Array.from({ length: 400 }, (_, n) => namesFor(name, `SELECT ${n}`, 10)[9]);
  expect(new Set(names.filter(Boolean)).size).toBe(150);
  expect(name({ sql: "SELECT 0" })).toBe(names[0]);
});
