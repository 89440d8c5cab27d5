import { expect, test, vi } from "vitest";
import { events } from "../../room/current";
import { newsInWords } from "./log";

vi.mock("../../room/current", () => ({
  events: { value: [{ e: "passed", seat: 1 }] },
  game: { value: { round: 1 } },
  room: {
    value: {
      you: 0,
      seats: [{ name: "Ann" }, { name: "Nova" }],
      handovers: [{ round: 1, seat: 1, name: "Bob", bot: "Nova", after: 1, left: true }],
    },
  },
}));

test("a move that comes with its player's leaving is not said to be the bot's", () => {
  expect(newsInWords(events.value)).toEqual(["Bob passed."]);
});
