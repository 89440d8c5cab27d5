// The icon and the link preview. Flat colours keep their PNGs small, and strokes need no font.
// biome-ignore-all lint/a11y/noSvgWithoutTitle: these become image files, described where used
import { RANK_STROKES, SUIT_SHAPES } from "../src/parts/cards/shapes";
import type { Suit } from "../src/types";

export const FELT = "#10503d";
export const PREVIEW = { width: 1200, height: 630 };

const SVG = "http://www.w3.org/2000/svg";
const GOLD = "#f6c453";
const RED = "#c8202f";
const IVORY = "#fffdf6";
const PEN = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" } as const;

/** A phone crops an icon to a shape of its own, so `toCrop` leaves a wide margin of felt. */
export function AppIcon({ toCrop = false }) {
  return (
    <svg xmlns={SVG} viewBox={toCrop ? "-44 -44 88 88" : "-32 -32 64 64"}>
      {toCrop ? (
        <path d="M-44-44h88v88h-88z" fill={FELT} />
      ) : (
        <rect x="-32" y="-32" width="64" height="64" rx="13" fill={FELT} />
      )}
      <rect x="-22" y="-26" width="38" height="51" rx="5" fill={GOLD} transform="rotate(-12)" />
      <g transform="rotate(6)">
        <rect x="-17" y="-26" width="39" height="52" rx="5" fill={IVORY} />
        <path
          d={RANK_STROKES[8]}
          fill="none"
          stroke={RED}
          stroke-width="3.8"
          transform="translate(-9.5-16.5)scale(1.5)"
        />
        {toCrop && <path d={SUIT_SHAPES.H} fill={RED} transform="translate(-11.5-20)scale(.3)" />}
      </g>
    </svg>
  );
}

/** The letters that no card has, for the same pen as RANK_STROKES. */
const LETTERS: Record<string, string | undefined> = {
  A: RANK_STROKES.A,
  C: "M15 3C11-2 1-1 1 11s10 13 14 8",
  E: "M14 0H2v22h12M2 11h10",
  G: "M15 3C11-2 1-1 1 11s10 13 14 8v-7H9",
  H: "M1 0v22M15 0v22M1 11h14",
  I: "M3 0h10M8 0v22M3 22h10",
  R: "M2 22V0h6c9 0 9 12 0 12H2M9 12l6 10",
  S: "M14 2.5C10-2 2 0 2 5.5c0 7 13 4 13 11 0 6-10 7.5-14 2.5",
  T: "M0 0h16M8 0v22",
  Y: "M0 0l8 12 8-12M8 12v10",
  Z: "M1 0h14L1 22h14",
};

function Word({ text, x, colour }: { text: string; x: number; colour: string }) {
  return (
    <g {...PEN} stroke={colour} stroke-width="4" transform={`translate(${x} 486)scale(3.2)`}>
      {[...text].map((letter, at) => (
        <path key={letter} d={LETTERS[letter]} transform={`translate(${at * 23.5})`} />
      ))}
    </g>
  );
}

function Eight({ suit }: { suit: Suit }) {
  const colour = "DH".includes(suit) ? RED : "#1c2230";
  return (
    <g fill={colour}>
      <rect x="-3" y="-1" width="104" height="144" rx="10" fill="#000" opacity=".22" />
      <rect width="100" height="140" rx="8.5" fill={IVORY} />
      <path
        d={RANK_STROKES[8]}
        {...PEN}
        stroke={colour}
        stroke-width="4"
        transform="translate(11 12)scale(1.5)"
      />
      <path d={SUIT_SHAPES[suit]} transform="translate(23 66)scale(1.3)" />
      <path d={SUIT_SHAPES[suit]} transform="translate(72 112)scale(1.9)" />
    </g>
  );
}

export function Preview() {
  return (
    <svg xmlns={SVG} {...PREVIEW}>
      <rect {...PREVIEW} fill={FELT} />
      <rect
        x="60"
        y="-300"
        width="1080"
        height="680"
        rx="300"
        fill="#1a7053"
        stroke="#7a4722"
        stroke-width="26"
      />
      {(["C", "D", "S", "H"] as const).map((suit, at) => (
        <g
          key={suit}
          transform={`translate(600 760)rotate(${at * 14 - 21})scale(2.2)translate(-50-316)`}
        >
          <Eight suit={suit} />
        </g>
      ))}
      <Word text="CRAZY" x={175} colour={IVORY} />
      <Word text="EIGHTS" x={598} colour={GOLD} />
    </svg>
  );
}
