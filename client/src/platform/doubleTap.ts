// A double tap is one act: its second half is not for the same button, nor for what took its place.

const DOUBLE_MS = { mouse: 500, touch: 400 };
const NEAR_PX = 30;

/** Returns how to stop. What is meant to be tapped quickly, as a stepper is, has `data-repeats`. */
export function ignoreDoubleTaps(): () => void {
  let press: PointerEvent | undefined;
  let first: { click: MouseEvent; press?: PointerEvent } | undefined;
  function judge(click: MouseEvent) {
    // Keys have no count, and a label passes the same press on to its field as a second click.
    if (!click.detail || first?.press === press) return;
    // Not every browser counts the taps of a finger.
    const byTouch = press?.pointerType !== "mouse";
    const before = first?.click;
    const isSecond =
      before &&
      (byTouch || click.detail > 1) &&
      click.timeStamp - before.timeStamp < DOUBLE_MS[byTouch ? "touch" : "mouse"] &&
      Math.hypot(click.x - before.x, click.y - before.y) < NEAR_PX &&
      !(click.target as Element).closest("[data-repeats]")?.contains(before.target as Node);
    if (isSecond) {
      click.stopPropagation();
      click.preventDefault();
    } else first = { click, press };
  }
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("pointerdown", (event) => (press = event), options);
  addEventListener("click", judge, options);
  return () => listening.abort();
}
