import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST_PERCENT = 40;

/** A titled column. Nobody scrolls a TV, so its type shrinks until all of it is on show. */
export function Fitted({ title, children }: { title: string; children: ComponentChildren }) {
  const column = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    function fit() {
      const shown = column.current;
      for (let percent = 100; shown && percent >= SMALLEST_PERCENT; percent -= 5) {
        shown.style.setProperty("--fitted", `${percent}%`);
        if (shown.scrollHeight <= shown.clientHeight) break;
      }
    }
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return (
    <section ref={column} class="tv-fitted" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
