import { expect, test } from "vitest";
import type { OpenGame } from "../../protocol";
import { mostPressing, timeLeft } from "./openGames";

const HOUR = 3_600_000;
const game = (code: string, slow: boolean, clock_ms: number | null = null, state = "move") =>
  ({ code, slow, clock_ms, state }) as OpenGame;

test("live tables push no move off the home screen, and the nearest deadline is first", () => {
  const due = [
    game("live", false),
    game("live too", false),
    game("ended", true, null, "result"),
    game("no clock", true),
    game("soon", true, HOUR),
  ];
  expect(mostPressing(due).map(({ code }) => code)).toEqual(["live", "soon", "no clock"]);
});

test.each([
  [1.99, "119 minutes"],
  [47.9, "47 hours"],
  [71, "2 days"],
])("%d hours are %s", (hours, words) => {
  expect(timeLeft(game("", true, hours * HOUR))).toBe(`Time left: ${words}`);
});
