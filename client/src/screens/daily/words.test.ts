import { expect, test } from "vitest";
import type { Day } from "../../parts/daily/day";
import type { DailyResult } from "../../protocol";
import { bestAttempt, shareText, standing } from "./words";

const NOTHING = { ranked: null, turns: null, best: null, solved: false };
const dayWith = (own?: Partial<DailyResult>) =>
  ({
    daily: { number: 9, par: 5 },
    history: { streak: 0 },
    isToday: true,
    own: own && { ...NOTHING, ...own },
  }) as Day;

test.each<[Partial<DailyResult>, string]>([
  [{ ranked: "won", turns: 7, best: 5 }, "I won in 7 turns on my first try. That is 2 over par."],
  [
    { ranked: "unranked", best: 5, hinted: true, best_ranking: "hinted", best_hinted: true },
    "I won in 5 turns with a hint. That is right on par.",
  ],
  [{ ranked: "unranked", best: 6 }, "I won in 6 turns. That is 1 over par."],
  [
    { ranked: "unranked", hinted: true, best: 6, best_ranking: "retry" },
    "I won in 6 turns on another try. That is 1 over par.",
  ],
  [
    { ranked: "lost", solved: true, best: 6, best_ranking: "archive", best_hinted: true },
    "I won in 6 turns in the archive. That is 1 over par. I took a hint.",
  ],
  [{ ranked: "lost", hinted: true }, "I lost with a hint. Par is 5."],
  [{}, "I lost in the archive. Par is 5."],
])("%o is shared as it was", (own, words) => {
  const day = dayWith(own);
  const attempt = bestAttempt(day.own);
  expect(attempt && shareText(day, attempt)).toBe(`Crazy Eights daily number 9. ${words}`);
});

test("a hinted attempt that is still open is said to be, and has nothing to share", () => {
  const day = dayWith({ ranked: "unranked", hinted: true, unfinished: true });
  expect(standing(day)).toContain("still open. You took a hint");
  expect(bestAttempt(day.own)).toBeNull();
});

test("nobody is warned against leaving", () => {
  expect(standing(dayWith())).toBe(
    "Your first attempt is the ranked one. A win with a hint is not ranked.",
  );
});
