import { expect, test } from "vitest";
import { bestFirst } from "../../parts/commentary/ranking";
import type { GameView, Result, Rules } from "../../protocol";
import { type Ending, explanation, headline } from "./outcome";
import { sums } from "./sums";

const EIGHTS = { 8: { wild: true, points: 50 } };
const BLOCKED = {
  winner: 0,
  reason: "blocked",
  points: 58,
  hands: [
    ["2C", "3D"],
    ["8H", "AS"],
    ["QD", "7D"],
  ],
} as Result;

test("a blocked round's score can be added up", () => {
  expect(sums(BLOCKED, EIGHTS)).toMatchObject({
    hands: ["2 + 3 = 5", "1 + 50 = 51", "7 + 10 = 17"],
    score: "(51 − 5) + (17 − 5) = 58",
  });
  expect(sums({ ...BLOCKED, points: 0 }, EIGHTS).rule).toContain("scores nothing");
});

test("cards are worth what this table says", () => {
  const out = { winner: 0, reason: "out", points: 28, hands: [[], ["8H", "JS"]] } as Result;
  expect(sums(out, { J: { points: 20 } })).toMatchObject({
    hands: ["0", "8 + 20 = 28"],
    score: "28",
  });
});

function penalties(
  phase: GameView["phase"],
  scores: number[],
  match_winner: number | null,
): Ending {
  const result = {
    winner: 0,
    reason: "out",
    points: 0,
    turns: [4, 4, 3],
    penalties: [0, 5, 60],
    match_winner,
  } as Result;
  return {
    rules: { scoring: "penalty", target: 200 } as Rules,
    game: { phase, scores, result } as GameView,
    result,
    cast: { names: ["Ann", "Bob", "Cy"], you: 0 },
  };
}

test("under penalty scoring the lowest score wins the match, whoever went out", () => {
  const ending = penalties("match_over", [90, 25, 210], 1);
  expect(headline(ending)).toBe("Bob wins the match");
  expect(explanation(ending)).toBe("The lowest score wins, now that somebody has 200.");
  expect(bestFirst(ending.game, ending.rules)).toEqual([1, 0, 2]);
});

test("a tie for the lowest score plays on, and says so", () => {
  const ending = penalties("round_over", [25, 25, 210], null);
  expect(headline(ending)).toBe("You win the round");
  expect(explanation(ending)).toBe("Out in 4 turns. The lowest score is shared, so play goes on.");
});
