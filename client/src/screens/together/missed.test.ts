import { expect, test } from "vitest";
import type { Event } from "../../protocol";
import { missedBy } from "./missed";

const drew = (seat: number, count = 1, penalty = false): Event => ({
  e: "drew",
  seat,
  count,
  penalty,
});

test("a run of draws is told once, apart from a penalty and from the next person's", () => {
  const events = [drew(0), drew(1, 2, true), drew(1), drew(1), drew(1), drew(2), drew(0, 2, true)];
  expect(missedBy(0, events)).toEqual({
    hasMoved: true,
    since: [drew(1, 2, true), drew(1, 3), drew(2), drew(0, 2, true)],
  });
  expect(missedBy(3, events).hasMoved).toBe(false);
});
