// Each colour has a shape too, so that nobody needs to tell red from green.
import type { ComponentChildren } from "preact";
import type { Power } from "../../../protocol";
import type { Suit } from "../../../types";
import { CornerBadge, SIGNS } from "../Badge";
import { isJoker, SUITS, suitOf } from "../cards";
import type { FaceProps } from "../faces";
import { inked, RANK_STROKES, STAR } from "../shapes";

const [WHITE, DARK] = ["#fff", "#20242e"];

/** A colour, the ink that reads on it, and its shape, 20 units across. */
const LOOKS: Record<Suit, [colour: string, ink: string, shape: string]> = {
  C: ["#12843f", WHITE, "M0-11 11 8.5h-22z"],
  D: ["#fcc521", DARK, "M-9.6 0a9.6 9.6 0 0 0 19.2 0A9.6 9.6 0 0 0-9.6 0z"],
  H: [
    "#d62839",
    WHITE,
    "M0 10.5C-4 7-10.5 3-10.5-3.5-10.5-10-2.5-11 0-6.5 2.5-11 10.5-10 10.5-3.5 10.5 3 4 7 0 10.5z",
  ],
  S: ["#1b62cf", WHITE, "M-8.6-8.6H8.6V8.6H-8.6z"],
};
/** How far below a shape's origin its contents sit best. */
const MIDDLES: Record<Suit, number> = { C: 9, D: 0, H: -2, S: 0 };

const STROKES: Record<string, string> = {
  ...RANK_STROKES,
  0: "M8 0C-1.5 0-1.5 22 8 22S17.5 0 8 0",
  1: "M3 5l6-5v22",
  6: `${RANK_STROKES[6]}M2 26.5h12`,
  9: `${RANK_STROKES[9]}M2 26.5h12`,
  10: RANK_STROKES.T ?? "",
};

export const sign = (suit: Suit) => (
  <path d={LOOKS[suit][2]} fill={LOOKS[suit][0]} stroke={suit === "D" ? "#8a6500" : "none"} />
);

const shape = (suit: Suit, at: string, fill: string) => (
  <path d={LOOKS[suit][2]} transform={at} fill={fill} stroke={fill} stroke-width="1.4" />
);

/** The number, or else the power, about 22 units high around the origin. */
function Mark({ letter, power, ink }: { letter: string; power: Power; ink: string }) {
  const { does, cards = 2 } = power;
  return (
    <g class="card-rank" {...inked(ink)}>
      {letter && <path d={STROKES[letter]} transform="translate(-8 -11)" />}
      {!letter && does === "draw" && (
        <>
          <path d="M-11.5 0h8M-7.5-4v8" stroke-width="3.2" />
          <path d={STROKES[cards]} transform="translate(.5 -9)scale(.8)" stroke-width="4.4" />
        </>
      )}
      {!letter && does && does !== "draw" && (
        <path d={SIGNS[does]?.[1]} transform="scale(1.5)" stroke-width="2.3" />
      )}
      {!letter && !does && <path d={STAR} transform="scale(1.3)" fill={ink} stroke-width="1" />}
    </g>
  );
}

/** `letter` is empty for a card that shows only its power. */
export function ColourFace({ card, power, compact, letter }: FaceProps & { letter: string }) {
  const suit = isJoker(card) ? null : suitOf(card);
  const [colour, ink] = suit ? LOOKS[suit] : [DARK, WHITE];
  const mark = (ink: string) => <Mark letter={letter} power={power} ink={ink} />;
  const corner = (transform?: string) => (
    <g class="card-corner" transform={transform}>
      <g transform="translate(18 20)scale(.86)">{mark(ink)}</g>
      {suit
        ? shape(suit, "translate(18 44)scale(.62)", ink)
        : SUITS.map((each, at) =>
            shape(
              each,
              `translate(${13.5 + 9 * (at % 2)} ${at < 2 ? 39.5 : 48.5})scale(.34)`,
              LOOKS[each][0],
            ),
          )}
    </g>
  );
  // A badge says what the mark does not.
  const unshown = letter ? power : { wild: power.wild && !!power.does && !!suit };
  return (
    <g stroke-linejoin="round">
      <rect x="4" y="4" width="92" height="132" rx="6" fill={colour} />
      {compact ? corner("translate(-2 -3)scale(1.4)") : [corner(), corner("rotate(180 50 70)")]}
      <g transform={compact ? "translate(64 102)scale(.8)" : "translate(52 73)scale(.9)"}>
        {suit ? (
          <>
            {shape(suit, "scale(3)", WHITE)}
            <g transform={`translate(0 ${MIDDLES[suit]})scale(${suit === "C" ? 1.02 : 1.3})`}>
              {mark(suit === "D" ? DARK : colour)}
            </g>
          </>
        ) : (
          <AllFour>{power.does && <g transform="scale(1.3)">{mark(WHITE)}</g>}</AllFour>
        )}
      </g>
      <CornerBadge power={unshown} compact={compact} />
    </g>
  );
}

/** The four shapes in a square, which opens up for whatever else the card does. */
function AllFour({ children }: { children: ComponentChildren }) {
  const [x, y, size] = children ? [11, 25, 0.85] : [14, 14, 1.15];
  return (
    <>
      {SUITS.map((suit, at) => {
        const place = `translate(${at % 2 ? x : -x} ${at < 2 ? -y : y})scale(${size})`;
        return shape(suit, place, LOOKS[suit][0]);
      })}
      {children}
    </>
  );
}
