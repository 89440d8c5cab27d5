import { expect, test } from "vitest";
import { inOrder, moved, orderedLike } from "./order";

test("a hand sorts by suit, black and red in turn, or by rank", () => {
  const hand = ["2H", "KC", "2S", "AD"];
  expect(inOrder(hand, "suit")).toEqual(["KC", "AD", "2S", "2H"]);
  expect(inOrder(hand, "rank")).toEqual(["AD", "2S", "2H", "KC"]);
});

test("an arrangement survives a play and a draw, even of a card held twice", () => {
  expect(orderedLike(["2H", "KC", "KC"], ["KC", "AD", "2H"])).toEqual(["KC", "2H", "KC"]);
});

test("a card moves either way", () => {
  expect(moved([1, 2, 3], 0, 2)).toEqual([2, 3, 1]);
  expect(moved([1, 2, 3], 2, 0)).toEqual([3, 1, 2]);
});
