// The upper half of each court card and of the joker, as filled shapes from back to front.
const SUIT = "currentColor";
const GOLD = "#eeb63f";
const BLUE = "#2b5797";
const SKIN = "#fbdcbc";
const WHITE = "#fffdf8";
const BROWN = "#8a4b22";
const LINE = "none";

type Shape = [fill: string, path: string];

const ROBE: Shape = [SUIT, "M27 70V60q3-7 15-10h16q12 3 15 10v10z"];
const FACE: Shape = [SKIN, "M41.5 28h17v11c0 13-17 13-17 0z"];
const EYES: Shape = [LINE, "M44 34q2-1.3 4 0M52 34q2-1.3 4 0M46 36v1M54 36v1M50 37l-1 4h1.5"];

export const COURTS: Record<string, Shape[]> = {
  K: [
    [WHITE, "M40 27c-4 8-1 13-5 19q2 5 8 3h14q6 2 8-3c-4-6-1-11-5-19z"],
    ROBE,
    [BLUE, "M42 52h16l-3 18H45z"],
    [WHITE, "M35 52l7-3 5 21h-7zM65 52l-7-3-5 21h7z"],
    [LINE, "M39.5 54v2M41.5 60v2M43 65v2M60.5 54v2M58.5 60v2M57 65v2"],
    FACE,
    [WHITE, "M41.5 39q2 5 8.5 3 6.5 2 8.5-3Q60 53 50 59q-10-6-8.5-20z"],
    [LINE, "M44.5 46q3.5 0 5.5-3 2 3 5.5 3M48.5 47.5h3M47.5 51l.7 2.5M52.5 51l-.7 2.5"],
    EYES,
    [SUIT, "M41 24c-1-11 19-11 18 0z"],
    [GOLD, "M40 29l-4-14 8 7 6-10 6 10 8-7-4 14zM50 61l3 4-3 4-3-4z"],
    [LINE, "M39.3 26h21.4"],
  ],
  Q: [
    [BROWN, "M41 25c-7 8-2 15-8 24q1 7 9 6h16q8 1 9-6c-6-9-1-16-8-24z"],
    ROBE,
    [GOLD, "M37 52l5-2h16l5 2q-2 13-13 15-11-2-13-15z"],
    [SKIN, "M46.5 45v4L42 51q2 9 8 10 6-1 8-10l-4.5-2v-4z"],
    FACE,
    [BROWN, "M40 37q-1-11 10-12 11 1 10 12-3-6-10-8.5Q43 31 40 37z"],
    EYES,
    ["#c8202f", "M47.5 44q2.5-1.5 5 0-2.5 2.5-5 0z"],
    [GOLD, "M41 27l-3-10 6 4 1.5-5 2 3.5L50 13l2.5 6.5 2-3.5 1.5 5 6-4-3 10q-9-3-18 0z"],
    [BLUE, "M50 52l2.3 3-2.3 3-2.3-3zM27 70v-6q7 0 11 6zM73 70v-6q-7 0-11 6z"],
  ],
  J: [
    [GOLD, "M40 27c-3 7 0 11-4 16q2 5 7 3h14q5 2 7-3c-4-5-1-9-4-16z"],
    [BLUE, ROBE[1]],
    [SUIT, "M40 51h20l-2 19H42z"],
    [GOLD, "M36 52l4-1.5L44 70h-4zM64 52l-4-1.5L56 70h4zM50 59l2 2-2 2-2-2zM50 65l2 2-2 2-2-2z"],
    [WHITE, "M43 46l-3 5 6 6 4-5 4 5 6-6-3-5z"],
    FACE,
    EYES,
    [LINE, "M47 44q3 2 6 0"],
    [WHITE, "M54 23q2-11 16-10-1 10-16 10z"],
    [SUIT, "M40 28c-11-7 3-13 13-10s14 6 7 10z"],
    [GOLD, "M39.5 26.5h21V30h-21z"],
  ],
  X: [
    ROBE,
    [BLUE, "M50 50h8q12 3 15 10v10H50z"],
    [GOLD, "M42 47l-10 9 9-1-1 10 7-6 3 9 3-9 7 6-1-10 9 1-10-9z"],
    FACE,
    EYES,
    [WHITE, "M45 42.5q5 2 10 0-5 7.5-10 0z"],
    [GOLD, "M44 28q-1-11 8-15 0 8 4 15z"],
    [SUIT, "M50 30h-9q-3-8-9-3 1-11 10-8 6 2 8 11z"],
    [BLUE, "M50 30h9q3-8 9-3-1-11-10-8-6 2-8 11z"],
    [WHITE, "M40.5 28h19v3h-19z"],
    [GOLD, "M32 27a2.5 2.5 0 1 0 .1 0M68 27a2.5 2.5 0 1 0 .1 0M53 10.5a2.5 2.5 0 1 0 .1 0"],
  ],
};
