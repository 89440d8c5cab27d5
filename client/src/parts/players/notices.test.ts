import { expect, test } from "vitest";
import type { Event, RoomView } from "../../protocol";
import { notices } from "./notices";

const ANN = { person: 1, name: "Ann", seat: 0 };
const BOB = { person: 2, name: "Bob", seat: 1 };
const removed = { e: "removed", by: "Cy", may_return: true };

/** What Ann is told. */
const told = (news: object[], more: object = {}) =>
  notices(news as Event[], { person: 1, seats: [], watchers: [], ...more } as unknown as RoomView);

test.each([
  [{ ...BOB, e: "left", why: "chose" }, "Bob left."],
  [{ ...BOB, ...removed }, "Cy freed Bob’s seat."],
  [{ ...BOB, ...removed, seat: null }, "Cy took Bob out of the line for a seat."],
  [{ ...BOB, ...removed, may_return: false }, "Cy removed Bob from the table."],
  [{ ...BOB, ...removed, by: null }, "The site’s operator removed Bob."],
  [{ ...ANN, ...removed }, "Cy freed your seat."],
  [{ ...BOB, e: "stood", why: "away" }, "Bob is away, so that seat went to a newcomer."],
  [{ ...BOB, e: "stand_in", why: "away" }, "Bob is away, so a stand-in is playing."],
  [{ ...ANN, e: "sat", why: "returned" }, "You have your seat back."],
  [{ ...BOB, e: "host_changed", why: "away" }, "The host is away, so Bob is the host now."],
  [{ ...ANN, e: "host_changed", why: "returned" }, "You are the host again."],
])("%o", (event, sentence) => expect(told([event])).toEqual([sentence]));

test("people are not told what they did themselves", () => {
  expect(
    told([
      { ...ANN, e: "stood", why: "chose" },
      { e: "passed", seat: 0 },
    ]),
  ).toEqual([]);
});

test("an arrival is told once, with what becomes of it", () => {
  const joined = { ...BOB, e: "joined", why: "to_play" };
  const watchers = [{ ...BOB, waiting: true }];
  expect(told([joined, { ...BOB, e: "sat", why: "free" }])).toEqual(["Bob joined."]);
  expect(told([joined, { ...BOB, e: "sat", why: "returned" }])).toEqual(["Bob is back."]);
  expect(told([joined], { watchers })).toEqual(["Bob joined, but every seat is taken."]);
  expect(told([joined], { watchers, seats: [{ bot: "easy" }] })).toEqual([
    "Bob joined for the next round.",
  ]);
  expect(told([joined], { watchers: [{ ...BOB, screen: true }] })).toEqual([]);
});
