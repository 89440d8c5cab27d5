import { expect, test } from "vitest";
import type { Event } from "../../protocol";
import { sinceLastMove } from "./missed";

const played = (seat: number, more = {}) => ({ e: "played", seat, card: "5H", ...more }) as Event;

test("a penalty and a move by the clock are among what was missed", () => {
  const missed = [
    played(1),
    { e: "drew", seat: 0, count: 2, penalty: true } as Event,
    played(0, { auto: true }),
  ];
  expect(sinceLastMove([played(1), played(0), ...missed], 0)).toEqual(missed);
});

test("before a first move, all of the round was missed", () => {
  const round = [{ e: "dealt" } as Event, played(1)];
  expect(sinceLastMove(round, 0)).toEqual(round);
});
