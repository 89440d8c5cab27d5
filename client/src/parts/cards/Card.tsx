import type { Power } from "../../protocol";
import type { Card as CardCode, Suit } from "../../types";
import { BadgeDrawing } from "./Badge";
import { isJoker, rankOf, SUIT_CLASSES, suitOf } from "./cards";
import { COURTS } from "./courts";
import { cardName, cornerLetter } from "./names";
import { PIPS, RANK_STROKES, STAR, SUIT_SHAPES } from "./shapes";
import "./card.css";

const UPSIDE_DOWN = "rotate(180 50 70)";
const JOKER_CLASSES: Record<CardCode, string> = { XR: "hearts", XB: "spades" };

interface Props {
  card: CardCode;
  /** Unless it is named, screen readers pass over it. */
  named?: boolean;
  /** A larger corner and one picture, for a card too small to show its pips. */
  compact?: boolean;
  /** What it does at this table, which gives it a badge. */
  power?: Power;
}

/** A card's face, as wide as `--card`. */
export function Card({ card, named = false, compact = false, power = {} }: Props) {
  const Drawing = compact ? CompactFace : FullFace;
  const colour = isJoker(card) ? JOKER_CLASSES[card] : SUIT_CLASSES[suitOf(card)];
  return (
    <svg
      class={`card ${colour}${power.wild ? " wild" : ""}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={cardName(card)}
      aria-hidden={!named}
    >
      <Drawing rank={rankOf(card)} suit={suitOf(card)} />
      <g
        class="card-badge"
        transform={compact ? "translate(20 90)scale(1.2)" : "translate(14 65)scale(.94)"}
      >
        <BadgeDrawing power={power} />
      </g>
    </svg>
  );
}

type FaceProps = { rank: string; suit: Suit };

const pip = (suit: Suit, x: number, y: number, size: number) => (
  <path d={SUIT_SHAPES[suit]} transform={`translate(${x} ${y})scale(${size})`} />
);

const letter = (sign: string, pack = "") => (
  <path class={`card-rank ${pack}`} d={RANK_STROKES[sign]} transform="translate(7 9)scale(.92)" />
);

function index(rank: string) {
  if (isJoker(rank)) return <path class="card-rank" d={STAR} transform="translate(14.4 20)" />;
  const own = cornerLetter(rank);
  return own === rank ? letter(rank) : [letter(own, "own"), letter(rank, "english")];
}

const corner = (rank: string, suit: Suit, transform?: string) => (
  <g class="card-corner" transform={transform}>
    {index(rank)}
    {!isJoker(rank) && pip(suit, 14.4, 42, 0.82)}
  </g>
);

const court = (rank: string, transform?: string) => (
  <g class="card-court" transform={transform}>
    {COURTS[rank]?.map(([fill, path]) => (
      <path key={path} fill={fill} d={path} />
    ))}
  </g>
);

// The frame keeps the corners' signs from being counted among the pips.
function FullFace({ rank, suit }: FaceProps) {
  const size = rank === "T" || rank === "9" ? 0.74 : 0.84;
  return (
    <>
      {rank !== "A" && <rect class="card-frame" x="27" y="9" width="46" height="122" rx="4" />}
      {corner(rank, suit)}
      {corner(rank, suit, UPSIDE_DOWN)}
      {rank in COURTS && [court(rank), court(rank, UPSIDE_DOWN)]}
      {rank === "A" && pip(suit, 50, 70, 2.3)}
      {PIPS[rank]?.map(([x, y]) => pip(suit, x, y, y > 70 ? -size : size))}
    </>
  );
}

function CompactFace({ rank, suit }: FaceProps) {
  return (
    <>
      {corner(rank, suit, "translate(0 -3)scale(1.45)")}
      {rank in COURTS ? court(rank, "translate(-4 41)scale(1.3)") : pip(suit, 61, 103, 2.5)}
    </>
  );
}

export function CardBack() {
  return <span class="card card-back" />;
}

/** A suit's sign, as tall as the text around it. Its colour needs a pale ground. */
export function SuitSign({ suit }: { suit: Suit }) {
  return (
    <svg class={`suit ${SUIT_CLASSES[suit]}`} viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={SUIT_SHAPES[suit]} />
    </svg>
  );
}
