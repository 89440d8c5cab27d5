import type { Power } from "../../protocol";
import type { Card as CardCode, Suit } from "../../types";
import { isJoker, SUIT_CLASSES, suitOf } from "./cards";
import { deck as inPlay } from "./deck";
import type { Deck } from "./faces";
import "./card.css";

const JOKER_CLASSES: Record<CardCode, string> = { XR: "hearts", XB: "spades" };

interface Props {
  card: CardCode;
  /** Unless it is named, screen readers pass over it. */
  named?: boolean;
  /** A larger corner and one picture, for a card too small to show its pips. */
  compact?: boolean;
  /** What it does at this table, which gives it a badge. */
  power?: Power;
  /** For a card of another game than the one on the table. */
  deck?: Deck;
}

/** A card's face, as wide as `--card`. */
export function Card({ card, named, compact = false, power = {}, deck = inPlay.value }: Props) {
  const colour = isJoker(card) ? JOKER_CLASSES[card] : SUIT_CLASSES[suitOf(card)];
  return (
    <svg
      class={`card ${colour}${power.wild ? " wild" : ""}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={deck.cardName(card)}
      aria-hidden={!named}
    >
      {deck.face({ card, power, compact })}
    </svg>
  );
}

export function CardBack() {
  return <span class="card card-back" />;
}

/** A suit's sign, as tall as the text around it. Its colour needs a pale ground. */
export function SuitSign({ suit, deck = inPlay.value }: { suit: Suit; deck?: Deck }) {
  return (
    <svg class={`suit ${SUIT_CLASSES[suit]}`} viewBox="-11 -11 22 22" aria-hidden="true">
      {deck.sign(suit)}
    </svg>
  );
}
