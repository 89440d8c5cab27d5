import { expect, test } from "vitest";
import { cardName, theCard } from "./names";
import { inOrder } from "./order";
import { powerOf, worth } from "./powers";

const POWERS = {
  J: { does: "skip", points: 20 },
  JH: { points: 10 },
  X: { wild: true, points: 50 },
} as const;

test("a card's entry replaces its rank's, and an eight is plain unless the table says not", () => {
  expect(powerOf("JS", POWERS).does).toBe("skip");
  expect(powerOf("JH", POWERS).does).toBeUndefined();
  expect(powerOf("8H", POWERS)).toEqual({});
  expect(["JS", "JH", "XR", "8H", "AC", "KD"].map((card) => worth(card, POWERS))).toEqual([
    20, 10, 50, 8, 1, 10,
  ]);
});

test("in Countdown the rank of a seat's level is wild, and has no other power", () => {
  const powers = { 2: { does: "draw" } } as const;
  expect(powerOf("2H", powers, 2)).toEqual({ wild: true });
  expect(powerOf("2H", powers, 1).does).toBe("draw");
  expect(powerOf("AH", powers, 1).wild).toBe(true);
});

test("jokers have names, and sort last", () => {
  expect([cardName("XR"), theCard("XB")]).toEqual(["red joker", "the black joker"]);
  for (const by of ["suit", "rank"] as const) {
    expect(inOrder(["XR", "KH", "AC"], by)).toEqual(["AC", "KH", "XR"]);
  }
});
