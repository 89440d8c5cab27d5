import { CornerBadge } from "../Badge";
import { rankOf } from "../cards";
import type { FaceProps } from "../faces";
import { inked, PIPS, RANK_STROKES } from "../shapes";
import { BANNER, COATS, figures, SCROLL, type Shape, SIGNS, type Sign } from "./drawings";

export type Pack = keyof typeof COATS;

export const LETTERS: Record<string, string> = { J: "U", Q: "O" };

const STROKES: Record<string, string> = {
  ...RANK_STROKES,
  J: "M1.5 0v14c0 10.5 13 10.5 13 0V0",
  Q: "M8 0C-4 0-4 22 8 22S20 0 8 0",
};

/** Where a rank that is no row of pips has its signs: x, y and size. */
const PLACES: Record<string, [number, number, number][]> = {
  J: [[35.5, 104, 0.8]],
  Q: [[37, 22, 0.9]],
  K: [
    [36.5, 20, 0.76],
    [63.5, 20, 0.76],
  ],
  A: [
    [50, 35, 1.9],
    [50, 105, 1.9],
  ],
  banner: [[52, 53, 1.5]],
};

const drawn = (shapes: Shape[], transform?: string) => (
  <g class="card-court" transform={transform}>
    {shapes.map(([fill, path]) => (
      <path key={path} fill={fill} d={path} />
    ))}
  </g>
);

export const signAt = (sign: Sign, x = 0, y = 0, size = 1) =>
  drawn(SIGNS[sign].shapes, `translate(${x} ${y})scale(${size})`);

interface Props extends FaceProps {
  pack: Pack;
  sign: Sign;
}

/** Unlike French cards, these stand one way up. */
export function AlpineFace({ card, power, compact, pack, sign }: Props) {
  const rank = rankOf(card);
  const isBanner = pack === "swiss" && rank === "T";
  const figure = figures(COATS[pack])[rank];
  const picture = isBanner ? BANNER : rank === "A" ? SCROLL : figure;
  const places =
    PLACES[isBanner ? "banner" : rank] ??
    PIPS[rank]?.map(([x, y]) => [x, y, rank === "T" || rank === "9" ? 0.8 : 0.92]);
  const corner = (transform?: string) => (
    <g class="card-corner" transform={transform}>
      <path class="card-rank" d={STROKES[rank]} transform="translate(7 9)scale(.92)" />
      {signAt(sign, 14.4, 42, 0.86)}
    </g>
  );
  const whole = [
    picture && drawn(picture),
    places?.map(([x, y, size]) => signAt(sign, x, y, size)),
  ];
  return (
    <g {...inked(SIGNS[sign].ink)}>
      {compact ? (
        <>
          {corner("translate(0 -3)scale(1.45)")}
          {figure || isBanner ? (
            <g transform="translate(17 3)">{whole}</g>
          ) : (
            signAt(sign, 63, 103, 2.6)
          )}
        </>
      ) : (
        <>
          <rect class="card-frame" x="27" y="9" width="46" height="122" rx="4" />
          {corner()}
          {corner("rotate(180 50 70)")}
          {whole}
        </>
      )}
      <CornerBadge power={power} compact={compact} />
    </g>
  );
}
