// All that is wrong with the layout of the screen on show, or of its topmost sheet, as sentences.
async (mayScroll) => {
  await Promise.allSettled(document.getAnimations().map((each) => each.finish()));
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);

  const SLACK = 1.5;
  const CONTROLS = "button, input, select, summary, a.button, img";
  /** Each of these is drawn as one thing, with parts that overlap on purpose. */
  const PIECES =
    ".hand, .stock, .pile, .plate, .fan, .open-hand, .face, .tile, .hero-cards, .follow, .toast, .banner, .talk-bubble";
  const PASSING = ".toast, .banner, .talk-bubble";
  const screen = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();

  const called = (node) =>
    `${node.className?.baseVal ?? (node.className || node.nodeName)} “${(node.ariaLabel ?? node.textContent).slice(0, 28)}”`;
  const isShown = (element) =>
    !element.closest(".spoken, [inert], option, svg") &&
    getComputedStyle(element).clipPath === "none" &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const sticksOut = (box, room, [from, to]) =>
    box[from] < room[from] - SLACK || box[to] > room[to] + SLACK;
  const [ACROSS, DOWN] = [
    ["left", "right"],
    ["top", "bottom"],
  ];
  const within = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  /** What is seen of a box. On the way out it notes whatever the box is cut by or runs out of. */
  function seen(box, from, what) {
    let scrolls = false;
    for (let holder = from; holder && holder !== document.body; holder = holder.parentElement) {
      const style = getComputedStyle(holder);
      const room = holder.getBoundingClientRect();
      const clips = style.overflowX !== "visible";
      if (clips && (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none")) {
        box = within(box, room);
      }
      if (!hasArea(box)) return box;
      scrolls ||= /auto|scroll/.test(style.overflowY);
      const isPanel = holder.matches(".button, .paper, .plate, .choice label, .note, .tv-interval");
      const hangs = from.closest(".clock, .mark, .bubble, .hand, .top-words > p");
      if (!hangs && (clips || isPanel)) {
        if (sticksOut(box, room, ACROSS) || (!scrolls && sticksOut(box, room, DOWN))) {
          faults.add(`${what} runs out of ${called(holder)}`);
        }
      }
      if (clips) box = within(box, room);
      if (style.position === "fixed") break;
    }
    if (hasArea(box) && sticksOut(box, { left: 0, right: innerWidth }, ACROSS)) {
      faults.add(`${what} leaves the screen`);
    }
    return box;
  }

  const things = [];
  for (const element of screen.querySelectorAll(`${CONTROLS}, ${PIECES}`)) {
    const isPart = element.parentElement.closest(PIECES) || element.matches(".choice input");
    if (isPart || !isShown(element)) continue;
    const from = element.matches(`${PASSING}, .hand`) ? null : element.parentElement;
    const box = seen(element.getBoundingClientRect(), from, called(element));
    things.push({ element, box, name: called(element) });
  }
  const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim() || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const name = `“${data.slice(0, 28)}”`;
      const box = seen(ink, element, name);
      if (!element.closest(`${CONTROLS}, ${PIECES}`)) things.push({ element, box, name, text: true });
    }
  }

  /** What scrolls under a bar, or lies under a cover, is on another layer. */
  const layerOf = ({ element }) => element.closest(".deal-bar, .talk-panel, .tv-interval, .suit-picker, .rules-problem");
  for (const [at, one] of things.entries()) {
    for (const other of things.slice(0, at)) {
      if (!hasArea(within(one.box, other.box)) || layerOf(one) !== layerOf(other)) continue;
      const [a, b] = [one.element, other.element];
      if (a === b || (!(one.text && other.text) && (a.contains(b) || b.contains(a)))) continue;
      if (a.closest(".seat") && a.closest(".seat") === b.closest(".seat")) continue;
      // Passing words may lie over other words for a moment.
      if ((a.matches(PASSING) && other.text) || (b.matches(PASSING) && one.text)) continue;
      faults.add(`${one.name} overlaps ${other.name}`);
    }
  }

  const shortened = new Map();
  for (const name of screen.querySelectorAll("bdi:not(.apart)")) {
    const words = name.firstChild;
    if (!isShown(name) || !words?.data || name.scrollWidth <= name.clientWidth) continue;
    const range = document.createRange();
    range.selectNodeContents(words);
    // The ellipsis takes the place of a letter.
    const room = name.clientWidth - Number.parseFloat(getComputedStyle(name).fontSize);
    while (range.endOffset && range.getBoundingClientRect().width > room) {
      range.setEnd(words, range.endOffset - 1);
    }
    const other = shortened.get(`${range}`) ?? words.data;
    if (other !== words.data) faults.add(`${other} and ${words.data} both read “${range}…”`);
    shortened.set(`${range}`, words.data);
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.add(`The page is ${page.scrollWidth} px wide`);
  for (const whole of mayScroll ? [] : [page, ...document.querySelectorAll(".table")]) {
    const clipped = getComputedStyle(whole).overflowY === "clip";
    if (!clipped && whole.scrollHeight > innerHeight + SLACK) {
      faults.add(`The screen is ${whole.scrollHeight} px high`);
    }
  }
  return [...faults];
};
