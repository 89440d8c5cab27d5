import type { Suit } from "../../../types";
import { CornerBadge } from "../Badge";
import { isJoker, rankOf, suitOf } from "../cards";
import type { FaceProps } from "../faces";
import { PIPS, RANK_STROKES, STAR, SUIT_SHAPES } from "../shapes";
import { COURTS } from "./courts";
import { cornerLetter } from "./names";

const UPSIDE_DOWN = "rotate(180 50 70)";

export function FrenchFace({ card, power, compact }: FaceProps) {
  const Drawing = compact ? CompactFace : FullFace;
  return (
    <>
      <Drawing rank={rankOf(card)} suit={suitOf(card)} />
      <CornerBadge power={power} compact={compact} />
    </>
  );
}

type Printed = { rank: string; suit: Suit };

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
function FullFace({ rank, suit }: Printed) {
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

function CompactFace({ rank, suit }: Printed) {
  return (
    <>
      {corner(rank, suit, "translate(0 -3)scale(1.45)")}
      {rank in COURTS ? court(rank, "translate(-4 41)scale(1.3)") : pip(suit, 61, 103, 2.5)}
    </>
  );
}
