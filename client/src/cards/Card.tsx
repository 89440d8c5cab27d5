import type { Card as CardCode, Suit } from "../types";
import { cardName, isEight, rankOf, SUIT_NAMES, suitOf } from "./cards";
import { COURTS } from "./courts";
import { PIPS, RANK_STROKES, SUIT_SHAPES } from "./shapes";
import "./card.css";

const UPSIDE_DOWN = "rotate(180 50 70)";

/** A card's face, as wide as `--card`. Unless `named`, screen readers pass over it. */
export function Card({ card, named = false }: { card: CardCode; named?: boolean }) {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const pip = (x: number, y: number, size: number) => (
    <path d={SUIT_SHAPES[suit]} transform={`translate(${x} ${y})scale(${y > 70 ? -size : size})`} />
  );
  const half = (transform?: string) => (
    <g transform={transform}>
      <path class="card-rank" d={RANK_STROKES[rank]} transform="translate(6.5 9)" />
      {pip(14.5, 45, 0.9)}
      <Court rank={rank} />
    </g>
  );
  return (
    <svg
      class={`card ${SUIT_NAMES[suit]}${isEight(card) ? " wild" : ""}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={cardName(card)}
      aria-hidden={!named}
    >
      {rank in COURTS && <rect class="card-frame" x="27" y="9" width="46" height="122" rx="4" />}
      {half()}
      {half(UPSIDE_DOWN)}
      {rank === "A" && pip(50, 70, 2.3)}
      {PIPS[rank]?.map(([x, y]) => pip(x, y, rank === "T" || rank === "9" ? 0.86 : 1))}
    </svg>
  );
}

/** The upper half of a jack, queen or king; nothing for any other rank. */
export function Court({ rank }: { rank: string }) {
  return COURTS[rank]?.map(([fill, path]) => (
    <path key={path} class="card-court" fill={fill} d={path} />
  ));
}

export function CardBack() {
  return <span class="card card-back" />;
}

/** A suit's sign, as tall as the text around it. Its colour needs a pale ground. */
export function SuitSign({ suit }: { suit: Suit }) {
  return (
    <svg class={`suit ${SUIT_NAMES[suit]}`} viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={SUIT_SHAPES[suit]} />
    </svg>
  );
}
