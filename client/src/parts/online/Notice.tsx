import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import { Button } from "../controls/Button";
import { CLOSE } from "../controls/icons";
import "./notice.css";

const read = signal("");

/** The operator's words, on every screen until they are put away. */
export function Notice({ text }: { text: string }) {
  const isNew = read.value !== text;
  useEffect(() => {
    if (isNew) announce(text);
  }, [text]);
  return isNew ? <Strip text={text} /> : null;
}

function Strip({ text }: { text: string }) {
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const watch = new ResizeObserver(() =>
      style.setProperty("--above", `${strip.current?.offsetHeight ?? 0}px`),
    );
    if (strip.current) watch.observe(strip.current);
    return () => {
      watch.disconnect();
      style.removeProperty("--above");
    };
  }, []);
  return (
    <section ref={strip} class="site-notice paper" aria-label={t("Notice")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <p dir="auto" tabIndex={0}>
        {text}
      </p>
      <Button
        kind="quiet"
        icon={CLOSE}
        aria-label={t("Close")}
        onClick={() => (read.value = text)}
      />
    </section>
  );
}
