// The faces that people choose from, drawn as the bots' are. A profile stores the name.
import { CREAM, INK, oval, type Portrait, type Shape } from "./portraits";

type Skin = [lit: string, shaded: string];
const FAIR: Skin = ["#fbd9bf", "#e9b594"];
const GOLDEN: Skin = ["#f0c28f", "#d9a06a"];
const TAN: Skin = ["#d49a67", "#b67a4b"];
const BROWN: Skin = ["#a96b42", "#8a5130"];
const DEEP: Skin = ["#80502f", "#623a20"];
const BLACK = "#2e2530";
const SILVER = "#eceaf0";
const GOLD = "#f6c453";

const body = ([, shaded]: Skin, clothes: string): Shape[] => [
  [clothes, oval(0, 29, 19, 14)],
  [shaded, "M-1 9h5.2v7Q3 19.5-1 19.5z"],
];
const features = ([, shaded]: Skin, brows: string): Shape[] => [
  ["#ee6a5e44", oval(7, 5, 2.4, 1.7)],
  [shaded, "M-1.9 4Q0 2.5 1.9 4 0 6.3-1.9 4z"],
  [brows, "M2.4-3.4Q5-5.6 7.7-3.1 5-4.2 2.4-3.4z"],
  [INK, oval(4.7, 0, 1.5, 1.8)],
  [CREAM, oval(4.7, -0.7, 0.5)],
  ["#8c2b36", "M-4.2 7.2Q0 8.2 4.2 7.2 3.2 11 0 11T-4.2 7.2z"],
  [CREAM, "M-3.4 7.5Q0 8.3 3.4 7.5L2.8 8.9H-2.8z"],
];
const head = (skin: Skin, brows = BLACK): Shape[] => [
  [skin[1], oval(11, 2, 2.3, 3)],
  [skin[0], oval(0, 1, 11, 12.8)],
  ...features(skin, brows),
];
const glasses = (fill: string): Shape => [
  fill,
  `${oval(5, 0, 4.2)}M5-3.2a3.2 3.2 0 1 1-.01 0zM-1-1h2v1h-2zM9-1l2.2-.6v1L9 0z`,
];
const ring = (radius: number, size: number, down: number, ...degrees: number[]): string =>
  degrees
    .map((angle) => (angle * Math.PI) / 180)
    .map((angle) => oval(radius * Math.sin(angle), down - radius * Math.cos(angle), size))
    .join("");
const moustache = (fill: string): Shape => [fill, "M-.2 5.3Q4 3.8 7.5 8.2 3 9.2-.2 7.3z"];

export const PEOPLE = {
  bun: [
    305,
    [
      [SILVER, oval(0, -15.5, 6, 5.2)],
      ["#d5d2de", oval(0, -2, 13.2, 12.2)],
      ...body(FAIR, "#8a4fa3"),
      ...head(FAIR, "#9a96a8"),
      [SILVER, "M-.2-13.5Q12-13.5 12 0 9-7 3-7.5 1-8-.2-10z"],
      glasses("#a3374f"),
      [CREAM, ring(7.2, 1.3, 14.5, 180, 158, 136, 114) + oval(11.4, 5.6, 1.3)],
    ],
  ],
  moustache: [
    150,
    [
      ...body(TAN, "#3d6b57"),
      [CREAM, "M4 14.5 8 17l-4 6-4.2-3.5z"],
      [SILVER, oval(10.3, -3, 3.2, 5)],
      ...head(TAN, SILVER),
      moustache(SILVER),
      glasses(INK),
      ["#c8372f", "M-.2 20.5 4.5 18.5v5.5L-.2 22z"],
    ],
  ],
  curls: [
    75,
    [
      [BLACK, oval(0, -4, 14) + ring(12, 5.6, -3.5, 0, 30, 60, 90, 120)],
      ...body(BROWN, "#e2553c"),
      ...head(BROWN),
      [BLACK, ring(12, 3.6, 0.5, 0, 22, 44, 64)],
      [GOLD, `${oval(11.6, 7.4, 3)}M11.6 5.4a2 2 0 1 1-.01 0z`],
    ],
  ],
  beard: [
    225,
    [
      ...body(FAIR, "#2f5d8f"),
      ...head(FAIR, "#a8491b"),
      ["#c85e24", "M11 0Q13 18-.2 20v-8.5Q5 11.5 5.5 6.5 10 6 11 0z"],
      moustache("#b4501d"),
      ["#c85e24", "M-1-16Q6-17 9-12q4 2 2.2 11Q10-6 7.5-8 3-6.5-1-8z"],
    ],
  ],
  scarf: [
    20,
    [
      ["#136d72", oval(0, 29, 19, 14)],
      ["#1f9a96", "M-1-16.5Q15-16.5 14.5 3 14 10 12 13q3 8-13 12z"],
      ["#136d72", "M12 13Q7 20-.2 20.5V19Q7 18.5 12 13z"],
      [CREAM, oval(0, 0, 10.4, 12)],
      [GOLDEN[0], "M-.2-9Q8-8.5 10.2-1 11 13-.2 13.8z"],
      ...features(GOLDEN, BLACK),
    ],
  ],
  cap: [
    190,
    [
      ...body(DEEP, GOLD),
      [BLACK, oval(0, -4, 11.8, 9)],
      ...head(DEEP),
      ["#d83a3a", "M-1-18Q12-18 12-6H-1z"],
      ["#a52234", "M-1-10.5Q10-10.5 14.5-4.5 7-6.8-1-6.3z"],
      [CREAM, oval(0, -15.3, 1.3) + oval(0, -13, 1.6)],
    ],
  ],
  braids: [
    255,
    [
      ["#dca338", oval(0, -2, 13.2, 13)],
      ...body(FAIR, "#3f8f45"),
      ["#eab84b", oval(12.5, 7, 3.3) + oval(13, 12, 3.1) + oval(13, 16.5, 2.7)],
      ["#d83a3a", "M10 17.5l6 3.5v-3.5L10 21z"],
      ...head(FAIR, "#b5802a"),
      ["#eab84b", "M-.2-14.5Q13-14 12 2 9-6 3-7 1-7.5-.2-10z"],
      ["#c9805a", oval(6, 3.6, 0.4) + oval(7.8, 3.3, 0.4) + oval(7, 4.8, 0.4)],
    ],
  ],
  sailor: [
    205,
    [
      ...body(GOLDEN, "#1f3560"),
      [GOLD, oval(7, 21, 1.2)],
      ...head(GOLDEN, SILVER),
      [SILVER, "M11.2-2Q14 17-.2 18.5v-7Q5 11.5 5.5 6.5 10 6 11.2-2z"],
      moustache(CREAM),
      [CREAM, "M-1-19Q16-19 15-13l-4 4H-1z"],
      ["#1f3560", "M-1-11.5h12.5v4Q6-4.5-1-5.3z"],
      [GOLD, `M-1-9.5h12.5v1H-1z${oval(0, -14, 2.3)}`],
    ],
  ],
  fringe: [
    350,
    [
      [BLACK, "M-1-15Q15-15 14.5 3q.5 9-3.5 10.5H-1z"],
      ...body(GOLDEN, CREAM),
      ["#c8372f", "M5 20h9l2.5 2H2z"],
      ...head(GOLDEN),
      [BLACK, "M-1-14Q14-14 13.5 8L10 7Q11-1 8.5-5.2H-1z"],
      ["#e2553c", "M-1-15.5Q11-15.5 13.6-5l-1.8.5Q9-13-1-13z"],
    ],
  ],
  turban: [
    130,
    [
      ...body(TAN, "#394a7a"),
      ...head(TAN),
      [BLACK, "M11 1Q12.5 17-.2 18.5v-7Q5 11.5 5.5 6.5 10 6.5 11 1z"],
      moustache(BLACK),
      ["#ee8a1f", "M-.2-20Q15-18 14-6l-2 7Q8-6-.2-9.5z"],
      ["#c96a12", "M-.2-13Q9-10 13.4-3l.3-1.3Q9-11-.2-14zM1-17q8 2 13 8.5v-1.3Q9-16 1-17z"],
      ["#c8372f", "M-.2-10 3-8-.2-7.3z"],
    ],
  ],
  chef: [
    45,
    [
      ["#5a3420", oval(0, 0, 13.5, 12)],
      ...body(BROWN, CREAM),
      ["#c8372f", "M-1 18.5Q3 18.5 5 15l2 2Q4 21 1.5 21L4 25H-1z"],
      ...head(BROWN),
      [CREAM, oval(0, -16, 6.5, 6) + oval(8.5, -14.5, 6, 5)],
      ["#e9e1d0", "M-1-12.5h11.5l.5 6.5Q5-7.5-1-7.3z"],
    ],
  ],
  headphones: [
    100,
    [
      ...body(DEEP, "#7048b6"),
      ...head(DEEP),
      [BLACK, "M-1-14Q11-14 11-2 9-7 7-7.5H-1z"],
      [BLACK, ring(12.5, 2.8, 0, 0, 17, 34, 51)],
      ["#19a7b8", "M-1-18Q15-18 15 0h-2Q13-15.5-1-15.5z"],
      ["#127c8a", oval(12.8, 2, 3.4, 6)],
      [CREAM, oval(14, 2, 1.1, 3)],
    ],
  ],
} satisfies Record<string, Portrait>;
