// Events in words, for the move log and the live region.

import { listed } from "../../platform/language/formats";
import type { Event, GameView } from "../../protocol";
import { seatName, you } from "../../room/current";
import { isEight } from "../cards/cards";
import { cardName, suitName } from "../cards/names";
import { count } from "../controls/text";

/** The name at a seat and the verb that agrees with it. */
const who = (seat: number, yours: string, theirs: string, nameOf = seatName) =>
  `${nameOf(seat)} ${seat === you.value ? yours : theirs}`;

/** Null for what is not worth a line. */
export function narrate(event: Event, nameOf = seatName): string | null {
  const auto = "auto" in event && event.auto ? " (stand-in)" : "";
  switch (event.e) {
    case "dealt":
      return `New deal, on the ${cardName(event.top)}.`;
    case "played": {
      const named = isEight(event.card) ? `: now ${suitName(event.suit)}` : "";
      return `${nameOf(event.seat)}${auto} played the ${cardName(event.card)}${named}.`;
    }
    case "drew": {
      const cards = event.cards
        ? `the ${listed(event.cards.map(cardName))}`
        : count(event.count, "card");
      return `${nameOf(event.seat)}${auto} ${event.penalty ? "had to draw" : "drew"} ${cards}.`;
    }
    case "passed":
      return `${nameOf(event.seat)}${auto} passed.`;
    case "skipped":
      return `${who(event.seat, "were", "was", nameOf)} skipped.`;
    case "last_card":
      return `${who(event.seat, "have", "has", nameOf)} one card left!`;
    case "missed_call":
      return `${nameOf(event.seat)} forgot to call “Last card”.`;
    case "reversed":
      return "Play changed direction.";
    case "reshuffled":
      return "The pile was shuffled into a new stock.";
    case "round_over":
      if (event.winner === null) return "The round is drawn.";
      return `${nameOf(event.winner)} won the round and ${count(event.points, "point")}.`;
    case "match_over":
      return event.winner === null ? null : `${nameOf(event.winner)} won the game.`;
    default:
      return null;
  }
}

export const readTop = ({ top, suit }: GameView): string =>
  `The top card is the ${cardName(top)}. The suit is ${suitName(suit)}.`;

export function readCounts({ counts, stock }: GameView): string {
  const hands = counts.map((cards, seat) => `${who(seat, "have", "has")} ${count(cards, "card")}.`);
  return `${hands.join(" ")} The stock has ${stock}.`;
}
