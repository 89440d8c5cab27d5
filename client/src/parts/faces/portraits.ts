// The bots' portraits: the right half of each, as filled shapes from back to front.
// The origin is between the eyes, and the frame is 48 units across.
export type Shape = [fill: string, path: string];
/** `hue` is that of a background which sets it off. */
export type Portrait = [hue: number, shapes: Shape[]];

export const INK = "#2a2230";
export const CREAM = "#fffaf0";
const PINK = "#f4a3ad";

export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x} ${y - down}a${across} ${down} 0 1 0 .01 0z`;
const eye = (x: number, y: number): Shape[] => [
  [INK, oval(x, y, 2, 2.3)],
  [CREAM, oval(x, y - 0.9, 0.7)],
];
const chest = (fill: string): Shape => [fill, oval(0, 26, 14, 14)];

const fox: Shape[] = [
  chest("#c9571a"),
  ["#ee7b2c", "M3-9 15-19Q19-8 14 0zM-1-11Q14-11 15 0l4 6Q10 15-1 16z"],
  ["#5c2a14", "M9-10l5-4.5q1.5 4 0 8z"],
  [CREAM, "M-1 10Q3 9 4 5q6-3 15 1Q10 15-1 16z"],
  [INK, oval(0, 10.5, 2.5, 1.9)],
  ...eye(6.5, 0),
];
const cat: Shape[] = [
  chest("#6d7788"),
  ["#8f9aab", `M3-10 14-18q3 9 0 16z${oval(0, 2, 16, 13)}`],
  [PINK, "M9-10l4-3.5q1 3.5.5 7z"],
  ["#596375", "M-1-11h2L0-4zM3.5-10.7l2.5.7L4-5z"],
  [CREAM, `${oval(2.6, 8, 4, 3)}M8 7l12-2-12 3zM8 9l11 2-11-1z`],
  ["#e5717f", "M-2.2 4.5h4.4L0 7.2z"],
  ...eye(6.8, 0.5),
];
const dog: Shape[] = [
  chest("#b07a3c"),
  ["#d9a05b", oval(0, 1, 13, 14)],
  ["#6b3d1e", "M6-12q14-4 14 14-1 8-6 5-1-12-8-19z"],
  [CREAM, "M-1-13h2.5Q2 1 7 6q2 8-8 9z"],
  ["#e5717f", "M-2.5 11h5v3a2.5 2.5 0 0 1-5 0z"],
  [INK, `${oval(0, 6.3, 3.3, 2.3)}M0 8q1 3 5 1.5Q2 13 0 10.5z`],
  ...eye(6.3, -1.5),
];
const owl: Shape[] = [
  ["#7d5a45", "M-1-12Q8-12 15-17q2 6 0 9Q20 8 14 26H-1z"],
  ["#d9bd96", oval(0, 22, 10, 12)],
  [CREAM, oval(6.8, -1, 7.2)],
  ["#f6b93b", `${oval(6.4, -0.5, 4)}M-2.8 4h5.6L0 11z`],
  ...eye(6.4, -0.5),
];
const mouse: Shape[] = [
  chest("#9a8b80"),
  ["#bcaea2", oval(11.5, -9, 8)],
  [PINK, oval(12, -9, 5.2)],
  ["#bcaea2", oval(0, 4, 13, 12)],
  [CREAM, "M.2 10h2v3.5h-2zM6 8l12-2-12 3zM6 10l11 2-11-1z"],
  ["#e5717f", oval(0, 8.3, 2.4, 2)],
  ...eye(5.5, 2),
];
const rabbit: Shape[] = [
  chest("#e3dbcf"),
  [CREAM, oval(6, -12, 4.4, 11)],
  [PINK, oval(6, -12, 2, 7.5)],
  [CREAM, oval(0, 5, 13.5, 11.5)],
  [PINK, `${oval(9, 8.5, 2.5, 1.6)}M-2 7h4L0 9.5z`],
  [INK, "M0 9q.5 3 3.5 2Q1 13.5 0 11z"],
  ...eye(5.5, 3),
];
const panda: Shape[] = [
  chest(INK),
  [INK, oval(11.5, -10, 5.5)],
  [CREAM, oval(0, 2, 15.5, 13.5)],
  [INK, "M2.5 0q1-6 6-3.5 5 4 2 8Q5 8 2.5 0zM0 9q.5 3 4 1.5Q1 13.5 0 11z"],
  [INK, oval(0, 7.5, 2.6, 1.8)],
  [CREAM, oval(6.3, 0, 2.6)],
  ...eye(6.1, 0),
];
const frog: Shape[] = [
  chest("#3f8f45"),
  ["#62b55a", oval(8, -7, 6.5)],
  ["#62b55a", oval(0, 4, 17, 11.5)],
  [CREAM, oval(8, -7, 4.3)],
  [PINK, oval(12.5, 3.5, 2.4, 1.6)],
  [INK, `M-10 5Q0 16 10 5 0 11-10 5z${oval(2, 1, 0.7)}`],
  ...eye(7.6, -6.8),
];

/** By the server's names for its bots. */
export const PORTRAITS = new Map<string, Portrait>([
  ["Nova", [215, fox]],
  ["Juno", [90, cat]],
  ["Rex", [280, dog]],
  ["Vega", [160, owl]],
  ["Milo", [245, mouse]],
  ["Iris", [325, rabbit]],
  ["Otto", [135, panda]],
  ["Luna", [40, frog]],
]);
