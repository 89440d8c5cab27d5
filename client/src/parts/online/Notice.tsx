import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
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
  if (!isNew) return null;
  return (
    <section class="site-notice paper" aria-label={t("Notice")}>
      <p dir="auto">{text}</p>
      <Button
        kind="quiet"
        icon={CLOSE}
        aria-label={t("Close")}
        onClick={() => (read.value = text)}
      />
    </section>
  );
}
