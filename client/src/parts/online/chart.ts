import type { RatingPoint } from "../../protocol";

export const WIDTH = 300;
export const HEIGHT = 100;

/** The rating as a line, and its uncertainty as a band around it, in SVG's `points`. */
export function plot(history: RatingPoint[]) {
  const low = Math.min(...history.map((at) => at.rating - at.uncertainty));
  const high = Math.max(...history.map((at) => at.rating + at.uncertainty));
  const points = (side: number) =>
    history.map(({ rating, uncertainty }, at) => {
      const x = (WIDTH * at) / (history.length - 1);
      const y = (HEIGHT * (high - rating - side * uncertainty)) / (high - low);
      return `${Math.round(x)},${Math.round(y)}`;
    });
  return {
    low,
    high,
    line: points(0).join(" "),
    band: [...points(1), ...points(-1).reverse()].join(" "),
  };
}
