// Where each card of the hand goes.

/** The strip of a covered card that a finger needs. */
const TARGET = 44;
const ASPECT = 1.4;
const SWING = 20;
const WIDEST_STEP = 0.72;
/** How far down a card its large corner reaches, as a share of its width. */
const CORNER = 0.72;
/** A card that fits stands this much above its row with its gold edge, over the row behind. */
const STACKED_RISE = 9;

export interface Place {
  x: number;
  y: number;
  tilt: number;
}

export interface Fan {
  rows: number;
  cardWidth: number;
  height: number;
  places: Place[];
}

const clamp = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** One curved row while each card keeps a finger's width, then as many rows as the screen allows. */
export function fan(cards: number, width: number, screenHeight: number): Fan {
  const full = clamp(
    60,
    Math.min(width * 0.25, screenHeight * (screenHeight < 480 ? 0.19 : 0.145)),
    132,
  );
  const mostRows = screenHeight < 480 ? 2 : screenHeight < 600 ? 3 : 4;
  const smallest = (rows: number) => Math.max(50, full * (1 - 0.12 * rows));
  const holds = (rows: number) => rows * (Math.floor((width - smallest(rows)) / TARGET) + 1);
  let rows = 1;
  while (rows < mostRows && holds(rows) < cards) rows++;

  const perRow = Math.ceil(cards / rows);
  const largest = rows === 1 ? full : smallest(rows - 1);
  // Tilted cards swing outwards, and need room to.
  const swing = rows === 1 ? SWING : 0;
  const cardWidth = clamp(smallest(rows), width - swing - (perRow - 1) * TARGET, largest);
  const rowStep = Math.max(TARGET, cardWidth * CORNER + STACKED_RISE);
  const widestStep = Math.max(TARGET, cardWidth * WIDEST_STEP);
  const step = Math.min(widestStep, (width - cardWidth - swing) / Math.max(1, perRow - 1));
  const edgeTilt = rows === 1 ? Math.min((cards - 1) * 1.6, cardWidth > 100 ? 8 : 5.5) : 0;

  const places = Array.from({ length: cards }, (_, at) => {
    const row = Math.floor(at / perRow);
    const half = (Math.min(perRow, cards - row * perRow) - 1) / 2;
    const offset = (at % perRow) - half;
    const lean = half ? offset / half : 0;
    return {
      x: (width - cardWidth) / 2 + offset * step,
      y: row * rowStep + lean ** 2 * edgeTilt * 1.3,
      tilt: lean * edgeTilt,
    };
  });
  const height = rows === 1 ? full * ASPECT + 12 : (rows - 1) * rowStep + cardWidth * ASPECT;
  return { rows, cardWidth, height, places };
}

/** The place nearest to a point. */
export function nearest({ places }: Fan, x: number, y: number): number {
  const distances = places.map((place) => Math.hypot(place.x - x, place.y - y));
  return distances.indexOf(Math.min(...distances));
}
