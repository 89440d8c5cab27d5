import { expect, test } from "vitest";
import type { Event, Result, RoomView, RoundOver } from "../../protocol";
import { castOf } from "./cast";
import { more } from "./more";
import { narrate } from "./narration";

more.value = await import("./moreWords");

const CAST = { names: ["Ann", "Bob"], you: 0 };
const OUT: RoundOver = {
  e: "round_over",
  winner: 1,
  reason: "out",
  points: 9,
  hands: [],
  turns: [],
  seed: null,
};
const EIGHT: Event = { e: "played", seat: 1, card: "8S", suit: "D", wild: true };

test("a wild card names a suit, unless it is the last of the round", () => {
  expect(narrate([{ ...EIGHT }, EIGHT, OUT], CAST)).toEqual([
    "Bob played the eight of spades: now diamonds.",
    "Bob played the eight of spades.",
    "Bob won the round and 9 points.",
  ]);
});

test("the server says which cards are wild", () => {
  const jack: Event = { e: "played", seat: 0, card: "JH", suit: "C", wild: true };
  expect(narrate([{ ...EIGHT, wild: false }, jack], CAST)).toEqual([
    "Bob played the eight of spades.",
    "You played the jack of hearts: now clubs.",
  ]);
});

test("going down a level is told, and its new hand is no penalty", () => {
  const events: Event[] = [
    { e: "levelled", seat: 0, level: 1 },
    { e: "reshuffled", count: 9 },
    { e: "drew", seat: 0, count: 1, penalty: true, cards: ["XR"] },
    { e: "drew", seat: 1, count: 2, penalty: true },
    { e: "drew", seat: 1, count: 0, penalty: true },
  ];
  expect(narrate(events, CAST)).toEqual([
    "You went down to level 1: play an ace on anything.",
    "The pile was shuffled into a new stock.",
    "You drew the red joker.",
    "Bob had to draw 2 cards.",
  ]);
});

test("what a stand-in did is not told as your own doing", () => {
  expect(narrate([{ e: "passed", seat: 0, auto: true }], CAST)).toEqual(["Ann (stand-in) passed."]);
});

const seated = (you: number, ...names: string[]) =>
  ({ you, seats: names.map((name) => ({ name })) }) as RoomView;

test("a winner who has left the table is still the winner", () => {
  const result = { names: ["Ann", "Bob"], players: ["person", "person"] } as Result;
  expect(narrate([OUT], castOf(seated(0, "Ann", "Nova"), result))).toEqual([
    "Bob won the round and 9 points.",
  ]);
});

test("taking a bot's seat does not make its win yours", () => {
  const result = { names: ["Ann", "Nova"], players: ["person", "medium"] } as Result;
  expect(narrate([OUT], castOf(seated(1, "Ann", "Bob"), result))).toEqual([
    "Nova won the round and 9 points.",
  ]);
});
