// The words that Classic has no need of: for powers, house rules, levels, places and sides.
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type {
  Event,
  GameView,
  Legal,
  Levelled,
  MatchOver,
  Rotated,
  RoundOver,
  Skipped,
  Swapped,
} from "../../protocol";
import type { Card } from "../../types";
import { rankOf, suitOf } from "../cards/cards";
import { deck, onTable } from "../cards/deck";
import { aRank, cardName, theCard } from "../cards/names";
import { powerOf, topIsWild, wildRank } from "../cards/powers";
import { sameSide } from "../rules/goal";
import type { Cast, Scene } from "./cast";

/** Null for "you". */
type Name = string | null;

export const MISS_TURN = t("Miss my turn");
export const WHOSE_HAND = t("Whose hand do you want?");

export const NOT_TOGETHER = t("That card cannot go with the one you chose.");
export const CALL_FIRST = t("Before you play, call “Last card” with its button or L.");

export const callButton = (calling: boolean): string =>
  calling ? `${t("Called")} ✓` : t("Last card!");

export const playButton = (n: number): string => t("Play {n}", { context: "that many cards", n });

export const bubble = (event: Skipped | Levelled): string =>
  event.e === "skipped" ? t("Skipped") : t("Level {level}!", { level: event.level });

export const called = (calling: boolean): string =>
  calling ? t("“Last card” is called.") : t("“Last card” is not called.");

export const gathered = (cards: Card[]): string =>
  t("Chosen: {cards}. Add another, or play.", { cards: listed(cards.map(cardName)) });

export const hadToDraw = (name: Name, cards: string): string =>
  name === null
    ? t("You had to draw {cards}.", { cards })
    : t("{name} had to draw {cards}.", { name, cards });

/** Why a card does not fit, unless it is simply of another suit and rank. */
export function misfit({ room, game, events }: Scene, card: Card): string | null {
  if (game.owed) return t("That card does not answer the penalty.");
  const { wild, last_resort } = powerOf(card, room.powers, game.levels?.[room.you ?? 0]);
  if (wild && room.settings.rules.wild_on_wild === false && topIsWild(game, events, room.powers)) {
    return t("A wild card may not go on a wild card.");
  }
  if (last_resort && game.hand.length > 1) {
    return deck.value.says?.lastResort ?? t("You may not while you can follow suit.");
  }
  const matches = wild || suitOf(card) === game.suit || rankOf(card) === rankOf(game.top);
  return matches ? t("You may not go out on that card.") : null;
}

/** What the top card asks of this person. `ranks` are those that fit, and `wanted` what would. */
export function duty(game: GameView, legal: Legal, ranks: string, wanted: string): string | null {
  const n = game.owed;
  if (n) {
    return ranks
      ? t("Your turn: answer with {cards}, or draw {n}.", { cards: ranks, n })
      : t("Your turn: draw {n} from the stock.", { n });
  }
  if (game.halted) {
    return ranks
      ? t("Pass the skip on with {cards}, or miss your turn.", { cards: ranks })
      : t("You cannot pass the skip on, so you miss this turn.");
  }
  if (!game.covering || legal.pass) return null;
  if (legal.draw) return t("Your card must be covered: draw until one fits.");
  return t("Cover your card: play {cards}.", {
    cards: legal.wild.length === legal.play.length ? ranks : wanted,
  });
}

export function lineFor(event: Event, name: Name, cast: Cast): string | null {
  const you = name === null;
  switch (event.e) {
    case "skipped":
      return you ? t("You were skipped.") : t("{name} was skipped.", { name });
    case "missed_call":
      return you
        ? t("You forgot to call “Last card”.")
        : t("{name} forgot to call “Last card”.", { name });
    case "reversed":
      return t("Play changed direction.");
    case "levelled": {
      const { level } = event;
      const rank = aRank(wildRank(level));
      return you
        ? t("You went down to level {level}: play {rank} on anything.", { level, rank })
        : t("{name} went down to level {level}.", { name, level });
    }
    case "went_out":
      return you
        ? t("You take place {place}.", { place: event.place })
        : t("{name} takes place {place}.", { name, place: event.place });
    case "swapped":
    case "rotated":
      return movedHands(event, name, cast);
    case "round_over":
    case "match_over":
      return sideWon(event, cast);
    default:
      return null;
  }
}

function movedHands(event: Swapped | Rotated, name: Name, { names, you }: Cast): string {
  const held = event.hand?.length
    ? ` ${t("You were given {cards}.", { cards: listed(event.hand.map(theCard)) })}`
    : "";
  if (event.e === "rotated") return t("Every hand moved on one seat.") + held;
  const other = names[event.with] ?? "";
  if (name === null) return t("You swapped hands with {other}.", { other }) + held;
  if (event.with === you) return t("{name} swapped hands with you.", { name }) + held;
  return t("{name} swapped hands with {other}.", { name, other }) + held;
}

function sideWon({ e, winner }: RoundOver | MatchOver, { names, you }: Cast): string | null {
  const rules = onTable.value?.rules;
  if (!rules?.partners || winner === null) return null;
  const side = names.flatMap((name, seat) =>
    sameSide(rules, seat, winner)
      ? [seat === you ? t("you", { context: "in a list of winners" }) : name]
      : [],
  );
  return t("{e, select, round_over {Round} other {Game}} won by: {side}.", {
    e,
    side: listed(side),
  });
}
