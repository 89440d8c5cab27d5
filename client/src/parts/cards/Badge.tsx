import { t } from "../../platform/language/words";
import type { Power } from "../../protocol";
import { RANK_STROKES, STAR } from "./shapes";
import "./card.css";

/** A colour, and pen strokes on a disc of radius 12. The shapes differ, so colour is not needed. */
export const SIGNS: Record<string, [colour: string, strokes: string]> = {
  draw: ["#b01c2a", "M-9 0h6M-6-3v6"],
  skip: ["#6b3fa0", "M-4.6 4.6a6.5 6.5 0 1 1 9.2-9.2 6.5 6.5 0 1 1-9.2 9.2l9.2-9.2"],
  reverse: ["#1559c9", "M-6-3.5H6L3-6.5M6 3.5H-6l3 3"],
  again: ["#0c7a38", "M6 2A6.3 6.3 0 1 1 5-4M6-7.5v4H2"],
  cancel: ["#39424e", "M0-7l6 2.5Q6 4 0 7.5-6 4-6-4.5z"],
  cover: ["#9a4a00", "M-6 6.5H6M0-7v9M-4-2l4 4 4-4"],
  swap: ["#a3217a", "M-6.5-4C0-4-1 4 6 4M-6.5 4C0 4-1-4 6-4M4-6.5 6.5-4 4-1.5M4 1.5 6.5 4 4 6.5"],
  rotate: [
    "#0b6f7a",
    "M-6-1A6.2 6.2 0 0 1 4.5-4.5M5.5-7.5V-3.5H1.5M6 1A6.2 6.2 0 0 1-4.5 4.5M-5.5 7.5v-4h4",
  ],
};

/** Drawn around the origin. A wild card that also does something shows that, on gold. */
export function BadgeDrawing({ power: { wild, does, cards = 2 } }: { power: Power }) {
  const [colour, strokes] = SIGNS[does ?? ""] ?? [];
  if (!wild && !strokes) return null;
  const ink = wild ? "#2b2003" : "#fff";
  return (
    <g class="badge" data-power={does ?? "wild"} fill="none" stroke={ink}>
      <circle r="12" fill={wild ? "#f6c453" : colour} stroke-width="1" />
      <path d={strokes ?? STAR} fill={strokes ? "none" : ink} stroke-width={strokes ? 2.2 : 0} />
      {does === "draw" && (
        <path
          d={RANK_STROKES[cards === 10 ? "T" : cards]}
          transform="translate(-.5 -6)scale(.54)"
          stroke-width="4.2"
        />
      )}
    </g>
  );
}

/** Under a card's corner, where a fan still shows it. */
export function CornerBadge({ power, compact }: { power: Power; compact: boolean }) {
  return (
    <g
      class="card-badge"
      transform={compact ? "translate(20 90)scale(1.2)" : "translate(14 65)scale(.94)"}
    >
      <BadgeDrawing power={power} />
    </g>
  );
}

/** A power's badge by itself, a little taller than the text around it. Nothing for a plain card. */
export function PowerBadge({ power }: { power: Power }) {
  return (
    <svg class="power-badge" viewBox="-13 -13 26 26" aria-hidden="true">
      <BadgeDrawing power={power} />
    </svg>
  );
}

/** What a badge says, in a word or two. Empty for a plain card. */
export function powerLabel({ wild, does, cards = 2 }: Power): string {
  const effect = t(
    "{does, select, draw {+{n}} skip {skip} reverse {reverse} again {play again} cover {cover} swap {swap hands} rotate {pass hands on} other {cancel}}",
    { does: does ?? "", n: cards },
  );
  return [wild && t("wild"), does && effect].filter(Boolean).join(", ");
}
