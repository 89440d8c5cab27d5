import { expect, test } from "vitest";
import type { Hint } from "../../protocol";
import { hintInWords } from "./advice";

const hint = (move: object, cause: string, values = {}) =>
  hintInWords({
    t: "hint",
    move: { step: 1, ...move },
    reason: "The server’s English.",
    cause,
    values,
  } as Hint);

test("a hint says the move once, and then why", () => {
  expect(hint({ t: "draw" }, "nothing_fits")).toBe("Draw. Nothing in the hand fits.");
  expect(hint({ t: "play", card: "JS", suit: "H" }, "next_lacks_suit", { suit: "H" })).toBe(
    "Play the jack of spades and name hearts. The next player seems short of hearts.",
  );
});

test("a hint includes the call", () => {
  expect(hint({ t: "play", card: "7S", call: true }, "makes_draw", { count: 2 })).toBe(
    "Play the seven of spades. “Last card” is called with it. The next player faces a penalty of 2 cards.",
  );
});

test("a newer server's cause is left out, and its English with it", () => {
  expect(hint({ t: "pass" }, "from_the_future")).toBe("Pass.");
});
