import { expect, onTestFinished, test } from "vitest";
import { type Hint, PRESETS } from "../../protocol";
import { fetchFaces, onTable } from "../cards/deck";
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

test("the colour game's reasons speak of colours", async () => {
  await fetchFaces("colours");
  onTable.value = { rules: PRESETS.colours, powers: PRESETS.colours.powers };
  onTestFinished(() => {
    onTable.value = null;
  });
  const seven = { t: "play", card: "7H" };
  expect(hint(seven, "can_follow", { suit: "H" })).toBe(
    "Play the red 7. The hand has more red cards for the next turn.",
  );
  expect(hint(seven, "longest_suit") + hint(seven, "keeps_pairs")).not.toMatch(/suit|rank/);
  expect(hint(seven, "only_card")).toBe("Play the red 7. Nothing else fits.");
});

test("a hint includes the call", () => {
  expect(hint({ t: "play", card: "7S", call: true }, "makes_draw", { count: 2 })).toBe(
    "Play the seven of spades. “Last card” is called with it. The next player faces a penalty of 2 cards.",
  );
});

test("a newer server's cause is left out, and its English with it", () => {
  expect(hint({ t: "pass" }, "from_the_future")).toBe("Pass.");
});
