import { expect, test } from "vitest";
import type { Event, GameView, Legal, RoomView } from "../../protocol";
import type { Scene } from "./cast";
import { more } from "./more";
import { readScores } from "./readings";
import { nextStep, whyNotPlay } from "./status";

more.value = await import("./moreWords");

const MAU_MAU = {
  you: 0,
  powers: { J: { wild: true }, 7: { does: "draw" }, 8: { does: "skip" } },
  settings: { rules: { wild_on_wild: false, target: 100 } },
};

function scene(legal: Partial<Legal>, game: Partial<GameView> = {}, events: Event[] = []): Scene {
  return {
    room: MAU_MAU as unknown as RoomView,
    game: {
      turn: 0,
      top: "8H",
      suit: "H",
      legal: { play: [], wild: [], draw: false, pass: false, ...legal },
      ...game,
    } as GameView,
    events,
  };
}

test.each([
  [scene({ play: ["8S"] }), "Your turn: play a heart or an eight."],
  [scene({ play: ["JS", "XR"], wild: ["JS", "XR"] }), "Your turn: play a jack or a joker."],
  [scene({ play: ["9C"] }, { top: "JH", suit: "C" }), "Your turn: play a club."],
  [
    scene({ play: ["7C", "7S"], draw: true }, { owed: 4 }),
    "Your turn: answer with a seven, or draw 4.",
  ],
  // Not "tap": this is also what somebody at a keyboard hears.
  [scene({ draw: true }, { owed: 2 }), "Your turn: draw 2 from the stock."],
])("the next step follows the table's own powers: %#", (at, words) => {
  expect(nextStep(at)).toBe(words);
});

test("in Countdown the top card is wild if it was for whoever played it", () => {
  const played: Event = { e: "played", seat: 1, card: "5H", suit: "C", wild: true };
  expect(nextStep(scene({ play: ["9C"] }, { top: "5H", suit: "C" }, [played]))).toBe(
    "Your turn: play a club.",
  );
});

test.each([
  [{}, "9C", "The nine of clubs is not a heart or an eight."],
  [{ top: "JH" }, "JS", "A wild card may not go on a wild card."],
  [{}, "7H", "You may not go out on that card."],
  [{ owed: 2 }, "JS", "That card does not answer the penalty."],
])("a card that does not fit says why: %o %s", (game, card, why) => {
  expect(whyNotPlay(scene({ draw: true }, game), card)).toBe(`${why} Draw from the stock.`);
});

test("a pause says who made it, if the server knows", () => {
  const paused = scene({}, { paused: true });
  expect(nextStep(paused)).toBe("The game is paused.");
  expect(nextStep({ ...paused, room: { ...paused.room, paused_by: "Bob" } })).toBe(
    "Bob paused the game.",
  );
});

test("scores are read with their target, and Countdown's levels instead", () => {
  const cast = { names: ["Ann", "Bob"], you: 0 };
  const { room, game } = scene({}, { scores: [12, 40] });
  const { rules } = room.settings;
  expect(readScores(game, rules, cast)).toBe("Scores: You 12 and Bob 40. First to 100.");
  expect(readScores({ ...game, levels: [3, 1] }, rules, cast)).toBe("Levels: You 3 and Bob 1.");
});
