import type { Power } from "../../protocol";
import { RANK_STROKES, STAR } from "./shapes";
import "./card.css";

/** A colour, and pen strokes on a disc of radius 12. The shapes differ, so colour is not needed. */
const SIGNS: Record<string, [colour: string, strokes: string]> = {
  draw: ["#b01c2a", "M-9 0h6M-6-3v6"],
  skip: ["#6b3fa0", "M-4.6 4.6a6.5 6.5 0 1 1 9.2-9.2 6.5 6.5 0 1 1-9.2 9.2l9.2-9.2"],
  reverse: ["#1559c9", "M-6-3.5H6L3-6.5M6 3.5H-6l3 3"],
  again: ["#0c7a38", "M6 2A6.3 6.3 0 1 1 5-4M6-7.5v4H2"],
  cancel: ["#39424e", "M0-7l6 2.5Q6 4 0 7.5-6 4-6-4.5z"],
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

/** A power's badge by itself, a little taller than the text around it. Nothing for a plain card. */
export function PowerBadge({ power }: { power: Power }) {
  return (
    <svg class="power-badge" viewBox="-13 -13 26 26" aria-hidden="true">
      <BadgeDrawing power={power} />
    </svg>
  );
}
