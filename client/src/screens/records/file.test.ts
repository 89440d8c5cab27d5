import { expect, test, vi } from "vitest";

vi.stubGlobal("addEventListener", () => {});
vi.mock("../../platform/net/upgrade", () => ({}));
const { readRecords } = await import("./file");

const GAME = { id: "K7M2QX-1", at: 1798200000000, level: "hard", opponents: 3, outcome: "win" };
const read = (contents: object) => readRecords(new Blob([JSON.stringify(contents)]));
const readGame = (changes: object) =>
  read({ format: "crazy-eights-records", version: 1, games: [{ ...GAME, ...changes }] });

test.each([
  { at: 1798200000 },
  { at: 1798200000.0004 },
  { at: "1798200000000", opponents: "3" },
  { level: "Hard", outcome: " WIN " },
])("%o is read as the same game", async (changes) => {
  expect(await readGame(changes)).toEqual([GAME]);
});

test.each([-5, 0, 1798200000000000, "yesterday", null])("%o is not a time", async (at) => {
  await expect(readGame({ at })).rejects.toThrow("Game 1 in the file needs a time");
});

test("a refusal names the field", async () => {
  await expect(readGame({ opponents: 12 })).rejects.toThrow("“opponents” is missing or wrong");
});

test("the file from Download my data gives its records, and not its history", async () => {
  const person = { format: "crazy-eights-person", version: 1, games: [{}], records: [GAME] };
  expect(await read(person)).toEqual([GAME]);
});
