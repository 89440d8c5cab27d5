// The drawings of the German and Swiss packs, as filled shapes from back to front.

export type Shape = [fill: string, path: string];

const RED = "#cf2431";
const DARK_RED = "#9c1522";
const GREEN = "#2f9440";
const DARK_GREEN = "#17672b";
const GOLD = "#f4c02e";
const AMBER = "#d98a1c";
const BROWN = "#7d4520";
const BLUE = "#2b5aa6";
const SKIN = "#fbdcbc";
const WHITE = "#fffdf8";
const BLACK = "#2a2230";
const LINE = "none";
/** Stands for the colour of the suit. */
const INK = "currentColor";

const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const petals = (far: number, r: number) =>
  [0, 1, 2, 3, 4, 5].map((at): Shape => {
    const turn = (at * Math.PI) / 3;
    const [x, y] = [Math.sin(turn), -Math.cos(turn)].map((each) => +(each * far).toFixed(1));
    return [GOLD, dot(x ?? 0, y ?? 0, r)];
  });

/** Each suit's ink, and its sign, 20 units across around the origin. */
export const SIGNS = {
  acorns: {
    ink: "#6e3b12",
    shapes: [
      [BROWN, "M-1.2 7h2.4l.6 3.6h-3.6z"],
      [AMBER, "M-5.4 1.5C-6.3-5-3.6-8.6-1-9.6L0-11l1 1.4C3.6-8.6 6.3-5 5.4 1.5z"],
      [BROWN, "M0-11l1 1.4C3.6-8.6 6.3-5 5.4 1.5H0z"],
      [GREEN, "M-7.2.5Q0-1.8 7.2.5 7.4 8 0 8T-7.2.5z"],
      [LINE, "M-6.4 3.6Q0 1.6 6.4 3.6M-3 .2v6.6M0-.4V7.8M3 .2v6.6"],
    ],
  },
  bells: {
    ink: "#9a5a00",
    shapes: [
      [RED, dot(0, -8.4, 2.3)],
      [GOLD, dot(0, 1.6, 8.8)],
      [RED, "M-8.3 4.4Q0 6.4 8.3 4.4A8.8 8.8 0 0 1-8.3 4.4z"],
      [GREEN, "M-8.7.2Q0 2.2 8.7.2q.3 2.2-.4 4.2Q0 6.4-8.3 4.4q-.7-2-.4-4.2z"],
      [BLACK, `${dot(0, 7.2, 0.9)}M-.3 7.6h.6v2.7h-.6z`],
      [LINE, "M-5.4-2.4Q-4.4-4.8-2-5.2"],
    ],
  },
  hearts: {
    ink: "#c8202f",
    shapes: [
      [RED, "M0 10C-3 6-10 2-10-4c0-7 8.5-7.5 10-1.5C1.5-11.5 10-11 10-4 10 2 3 6 0 10z"],
      [DARK_RED, "M0-5.5C1.5-11.5 10-11 10-4 10 2 3 6 0 10z"],
    ],
  },
  leaves: {
    ink: "#17672b",
    shapes: [
      [DARK_GREEN, "M-.8 4h1.6l.8 6.8h-3.2z"],
      [GREEN, "M0-11C2-6.5 9.4-4 9.4 2.4 9.4 8 2.6 9 0 5.4-2.6 9-9.4 8-9.4 2.4-9.4-4-2-6.5 0-11z"],
      [DARK_GREEN, "M0-11C2-6.5 9.4-4 9.4 2.4 9.4 8 2.6 9 0 5.4z"],
      [LINE, "M0 4-6 1.6M0 .6-5-2.2M0-3l-2.6-2"],
    ],
  },
  roses: {
    ink: "#b8371b",
    shapes: [...petals(6.2, 4.1), [RED, dot(0, 0, 4.7)], [GOLD, dot(0, 0, 1.7)]],
  },
  shields: {
    ink: "#1f3566",
    shapes: [
      [GOLD, "M-8.5-9Q-4-7.4 0-10 4-7.4 8.5-9V0Q8.5 7 0 10.6-8.5 7-8.5 0z"],
      [BLUE, "M0-10Q4-7.4 8.5-9V0H0zM-8.5 0H0v10.6Q-8.5 7-8.5 0z"],
    ],
  },
} satisfies Record<string, { ink: string; shapes: Shape[] }>;

export type Sign = keyof typeof SIGNS;

// The figures stand in the frame of a card, which is from 27 to 73 across and 9 to 131 down.
const HEAD: Shape[] = [
  [SKIN, "M43 42h14v8c0 11-14 11-14 0z"],
  [LINE, "M46.6 47.4v1.2M53.4 47.4v1.2M50 48.6l-.8 3h1.3"],
];
const SMILE: Shape = [LINE, "M47.6 54q2.4 1.6 4.8 0"];
const HAIR = (colour: string): Shape => [colour, "M42 41q-4 9-2 16h20q2-7-2-16z"];
const legs = (hose: string): Shape[] => [
  [hose, "M42 92h7.5l-1 30h-5zM50.5 92H58l-1.5 30h-5z"],
  [BROWN, "M43 116h6v11H38q0-3 5-5zM51 116h6v6q5 2 5 5H51z"],
];

/** `coat` is the second colour of their clothes, by which one pack differs from the other. */
export const figures = (coat: string): Record<string, Shape[]> => ({
  // The Unter points down at his sign.
  J: [
    ...legs(GOLD),
    [coat, "M41 61q-7 4-9 24l5 2 6-16zM59 61q9 3 11 15l-9 8-3-4 6-5-6-5z"],
    [SKIN, dot(34, 89, 2.8)],
    [INK, "M41 60h18l-1 20 4 17H38l4-17z"],
    [BROWN, "M41.6 79h16.8l.7 3.6H40.9z"],
    [GOLD, `${dot(50, 67, 1.1)}${dot(50, 73, 1.1)}M48 78.4h4v4.8h-4z`],
    HAIR(GOLD),
    [WHITE, "M43 57l-2 4 9 3 9-3-2-4z"],
    ...HEAD,
    SMILE,
    [WHITE, "M54 36q1-15 15-18 0 14-15 18z"],
    [INK, "M41 43q-4-8 7-10t12 10z"],
    [GOLD, "M40.5 40.5h20v3h-20z"],
  ],
  // The Ober holds his sign up high.
  Q: [
    [INK, "M58 60q12 16 12 46l-14-4z"],
    ...legs(WHITE),
    [WHITE, "M63 84l2.4-.4 5 36-1 3-2-3z"],
    [GOLD, "M59.6 84.6l9-1.4.4 2.4-9 1.4z"],
    [INK, "M42 61q-4-1-6-6l-1-16h-5q-2 23 11 31z"],
    [SKIN, dot(32.6, 37, 2.9)],
    [coat, "M41 60h18l-1 20 4 22H51l-1-6-1 6H38l4-22z"],
    [GOLD, "M41 60h5l12.4 20-4 2z"],
    [INK, "M59 61q8 4 8 19l-5 1-4-11z"],
    [SKIN, dot(64, 82, 2.7)],
    HAIR(BROWN),
    [WHITE, "M42 57q8 2 16 0l1 4q-9 5-18 0z"],
    ...HEAD,
    [BROWN, "M50 52.4q-3-.8-5.6 2 3.6 .8 5.6-.8 2 1.6 5.6 .8-2.6-2.8-5.6-2z"],
    [RED, "M56 36q5-11 15-6-4 8-15 6z"],
    [BLACK, "M44 39l1-8h11l1 8q8 0 9 4H39q0-4 5-4z"],
    [GOLD, "M44.3 36h12.4l.4 3H44z"],
  ],
  K: [
    [BROWN, "M41 122h7v5H38zM52 122h7l3 5H52z"],
    [INK, "M40 59h20q10 6 11 64H29q1-58 11-64z"],
    [coat, "M45 60h10l3 63H42z"],
    [WHITE, "M39 59l7-1-3 65h-6zM61 59l-7-1 3 65h6z"],
    [LINE, "M41.8 70v2M41.4 82v2M41 94v2M40.6 106v2M58.2 70v2M58.6 82v2M59 94v2M59.4 106v2"],
    [GOLD, "M44.4 84h11.2l.2 4H44.2zM65 50h2v46h-2zM66 42l3 5-3 5-3-5z"],
    [SKIN, `${dot(66, 80, 3)}${dot(35, 88, 3)}`],
    [GOLD, `${dot(35, 82, 4)}M34.4 73h1.2v5h-1.2z`],
    HAIR(WHITE),
    ...HEAD,
    [WHITE, "M43 50q2 4 7 2.4 5 1.6 7-2.4 2 13-7 20-9-7-7-20z"],
    [LINE, "M48 56h4"],
    [GOLD, "M42 43l-2-12 6 5 4-8 4 8 6-5-2 12z"],
    [RED, dot(50, 39, 1.5)],
  ],
});

export const COATS = { german: BLUE, swiss: RED };

/** The Swiss ten: a flag, on which its sign goes. */
export const BANNER: Shape[] = [
  [BROWN, "M31 20h2.6v108H31z"],
  [GOLD, "M32.3 11l3 6-3 5-3-5z"],
  [WHITE, "M33.6 26q9-5 18 0t19 0v54q-10 5-19 0t-18 0z"],
  [INK, "M33.6 26q9-5 18 0t19 0v7q-10 5-19 0t-18 0zM33.6 73q9-5 18 0t19 0v7q-10 5-19 0t-18 0z"],
  [LINE, "M33 84q8 6 5 16"],
  [GOLD, "M38 99l3 9h-6z"],
];

/** Between the two signs of a Daus or an Ass. */
export const SCROLL: Shape[] = [
  [
    GREEN,
    "M50 70q-12-14-21-8 6 2 7 8-1 6-7 8 9 6 21-8zM50 70q12-14 21-8-6 2-7 8 1 6 7 8-9 6-21-8z",
  ],
  [GOLD, dot(50, 70, 6)],
  [RED, dot(50, 70, 2.6)],
];
