import type { Card } from "../../types";
import { isJoker, RANKS, rankOf, suitOf } from "./cards";

// Black and red alternate, so that neighbouring suits are easy to tell apart.
const SUIT_ORDER = "CDSH";

export function inOrder(cards: Card[], by: "suit" | "rank"): Card[] {
  const place = (card: Card) => {
    if (isJoker(card)) return RANKS.length * SUIT_ORDER.length;
    const rank = RANKS.indexOf(rankOf(card));
    const suit = SUIT_ORDER.indexOf(suitOf(card));
    return by === "suit" ? suit * RANKS.length + rank : rank * SUIT_ORDER.length + suit;
  };
  return cards.toSorted((a, b) => place(a) - place(b));
}

/** The hand in the order of `model`, then the cards that `model` lacks. Cards may come twice. */
export function orderedLike(hand: Card[], model: Card[]): Card[] {
  const rest = [...hand];
  const kept = model.flatMap((card) =>
    rest.includes(card) ? rest.splice(rest.indexOf(card), 1) : [],
  );
  return [...kept, ...rest];
}

export const moved = <Item>(items: Item[], from: number, to: number): Item[] =>
  items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
