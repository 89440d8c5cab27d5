import { expect, test } from "vitest";
import { castAt } from "./cast";

const bobs = { number: 1, round: 1, seat: 1, name: "Bob", bot: "Nova" };

test("a move is credited to whoever had the seat then", () => {
  const [now, left] = [{ names: ["Ann", "Nova"], you: 0 }, [{ ...bobs, after: 3, left: true }]];
  expect(castAt(2, now, left)).toEqual({ names: ["Ann", "Bob"], you: 0 });
  expect(castAt(3, now, left)).toEqual(now);
});

test("somebody who took their seat back did not make the bot's moves", () => {
  const now = { names: ["Ann", "Bob"], you: 1 };
  const both = [
    { ...bobs, after: 3, left: true },
    { ...bobs, after: 5, left: false },
  ];
  expect([2, 4, 5].map((at) => castAt(at, now, both))).toEqual([
    now,
    { names: ["Ann", "Nova"], you: null },
    now,
  ]);
});
