// Where passing words go: as near as can be to where they belong, and over nothing that is in use.

/** What each covered pixel costs, against 1 for each pixel of distance. */
const IN_THE_WAY: [selector: string, cost: number][] = [
  [":is(button, input, select, summary, a, img, .seat, .own-seat, .pile, .stock, .placed)", 10],
  [":is(.hand, .follow, .status-line, .coach, .tv-interval, .tv-scores, .place)", 2],
  [":is(h1, h2, p, label)", 0.05],
];
/** The narrower shapes fit between things. */
const WIDTHS_EM = [26, 15, 11, 7];
const GAP = 3;

/** Gives a fixed element its place and its width. `x` and `y` are where its middle would best be. */
export function placeClear(element: HTMLElement, x = innerWidth / 2, y = 0): void {
  const screen = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const things = IN_THE_WAY.flatMap(([selector, cost]) =>
    [...screen.querySelectorAll(selector)]
      .filter((each) => each !== element && !each.closest(".spoken, [inert]"))
      .map((each) => ({ box: each.getBoundingClientRect(), cost }))
      .filter(({ box }) => box.width && box.top < innerHeight && box.bottom > 0),
  );
  element.classList.add("placed");
  element.style.inset = "auto";
  let best = { cost: Infinity, style: {} };
  for (const em of WIDTHS_EM) {
    const maxWidth = `min(${em}em, 100vw - ${2 * GAP}px)`;
    element.style.maxWidth = maxWidth;
    const { offsetWidth: width, offsetHeight: height } = element;
    const words = element.firstElementChild;
    const cutOff = words ? words.scrollHeight - words.clientHeight : 0;
    const lefts = stops(
      x,
      width,
      innerWidth,
      things.map(({ box }) => [box.left, box.right]),
    );
    const tops = stops(
      y,
      height,
      innerHeight,
      things.map(({ box }) => [box.top, box.bottom]),
    );
    for (const top of tops) {
      const level = things.filter(({ box }) => shared(top, height, box.top, box.bottom));
      for (const left of lefts) {
        let cost = Math.hypot(left + width / 2 - x, top + height / 2 - y) + 2 * (height + cutOff);
        for (const { box, cost: each } of level) {
          cost +=
            each *
            shared(left, width, box.left, box.right) *
            shared(top, height, box.top, box.bottom);
        }
        if (cost < best.cost)
          best = { cost, style: { maxWidth, left: `${left}px`, top: `${top}px` } };
      }
    }
  }
  Object.assign(element.style, best.style);
}

const shared = (start: number, length: number, from: number, to: number) =>
  Math.max(0, Math.min(start + length, to) - Math.max(start, from));

/** The starts worth trying along one side: the best, and just clear of each thing. */
function stops(
  middle: number,
  length: number,
  room: number,
  spans: [number, number][],
): Set<number> {
  const starts = [
    middle - length / 2,
    ...spans.flatMap(([from, to]) => [from - length - GAP, to + GAP]),
  ];
  return new Set(starts.map((at) => Math.round(Math.max(GAP, Math.min(at, room - length - GAP)))));
}
