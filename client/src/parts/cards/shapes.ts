// The deck's drawings. A card is 100 by 140 units.
import type { Suit } from "../../types";

/** Each is 20 units across, around the origin. */
export const SUIT_SHAPES: Record<Suit, string> = {
  C: "M-3.4-1.6a5 5 0 1 1 6.8 0A4.9 4.9 0 1 1 1 5q.3 3.5 3 5.3h-8Q-1.3 8.5-1 5a4.9 4.9 0 1 1-2.4-6.6z",
  D: "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11z",
  H: "M0 10C-3 5-10 1-10-4.5c0-6.5 8.5-7.5 10-1 1.5-6.5 10-5.5 10 1C10 1 3 5 0 10z",
  S: "M0-11C3-6 9.5-3 9.5 2.3c0 5-6.3 6-8.6 2.2Q1.2 8.5 4 10.3h-8Q-1.2 8.5-.9 4.5c-2.3 3.8-8.6 2.8-8.6-2.2C-9.5-3-3-6 0-11z",
};

/** A wild card's badge, and a joker's corner. */
export const STAR = "M0-9l2.4 5.7 6.2.5-4.7 4.1 1.4 6L0 4.1l-5.3 3.2 1.4-6-4.7-4.1 6.2-.5z";

const B = "M2 10h5c9 0 9-10 0-10H2v22h6c10 0 10-12-1-12";
const K = "M2 0v22M15 0 2 13M6.5 9l9 13";

/** Pen strokes in a box of 16 by 22, so that the corners look the same whatever the fonts. */
export const RANK_STROKES: Record<string, string> = {
  A: "M0 22 8 0l8 22M3 15.5h10",
  2: "M1.5 6C1.5-2 15-2 15 6c0 6-13 9-14 16h14.5",
  3: "M2 0h12.5L7 8.5c11-1 11 13.5.5 13.5-3 0-5.5-1.3-6.5-3.5",
  4: "M12 22V0L0 15.5h16.5",
  5: "M14 0H3.5l-1 9.5C8 6 15 8.5 15 15c0 8-11 9-14 3.5",
  6: "M13 .8C5-2 1 5 1 15a7 7 0 0 0 14 0 7 7 0 0 0-14 0",
  7: "M1 0h14Q7 10 6 22",
  8: "M8 0a5.8 5 0 0 0 0 10A5.8 5 0 0 0 8 0M8 10a7 6 0 0 0 0 12 7 6 0 0 0 0-12",
  9: "M3 21.2C11 24 15 17 15 7A7 7 0 0 0 1 7a7 7 0 0 0 14 0",
  T: "M-1 0v22M11.5 0c-7.5 0-7.5 22 0 22s7.5-22 0-22",
  J: "M7 0h9M12.5 0v16c0 8-11.5 8-11.5 0",
  Q: "M8 0C-2 0-2 21 8 21S18 0 8 0M9 15l7 8",
  K,
  // The letters of other languages' packs. The last four are Cyrillic.
  B,
  D: "M2 0v22h3c14 0 14-22 0-22z",
  H: "M2 0v22M14 0v22M2 11h12",
  R: "M2 22V0h5c10 0 10 12 0 12H2M8 12l7 10",
  V: "M0 0l8 22 8-22",
  В: B,
  Д: "M0 23v-5h16v5M13.5 18V0H5q0 13-2.5 18",
  К: K,
  Т: "M0 0h16M8 0v22",
};

type Pip = [x: number, y: number];
const pairs = (...rows: number[]) =>
  rows.flatMap((y): Pip[] => [
    [39, y],
    [61, y],
  ]);
const middle = (...rows: number[]) => rows.map((y): Pip => [50, y]);

export const PIPS: Record<string, Pip[]> = {
  2: middle(26, 114),
  3: middle(26, 70, 114),
  4: pairs(26, 114),
  5: [...pairs(26, 114), ...middle(70)],
  6: pairs(26, 70, 114),
  7: [...pairs(26, 70, 114), ...middle(48)],
  8: [...pairs(26, 70, 114), ...middle(48, 92)],
  9: [...pairs(22, 54, 86, 118), ...middle(70)],
  T: [...pairs(22, 54, 86, 118), ...middle(38, 102)],
};

/** Sets `currentColor` by an attribute, which Preact's types lack. Pages may have no `style`. */
export const inked = (color: string): object => ({ color });
