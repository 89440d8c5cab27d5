import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { classes } from "../../parts/controls/classes";
import { focusQuietly } from "../../parts/controls/focus";
import { sameSide } from "../../parts/rules/goal";
import { goBack } from "../../platform/back";
import { t } from "../../platform/language/words";
import type { Result, RoomView } from "../../protocol";
import { playOn } from "../../room/solo";
import "../results/results.css";
import "./learn.css";

/** In place of the results, when a practice round is over. */
export function PracticeResult({ room, result: { winner } }: { room: RoomView; result: Result }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const won = sameSide(room.settings.rules, winner, room.you);
  // Not a button: a second Enter on the last card would press it.
  useLayoutEffect(() => focusQuietly(heading.current), []);
  return (
    <section class={classes("results paper lesson-result", won && "won")} aria-label={t("Results")}>
      <div class="results-head">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {won ? t("This time you win!") : t("Not this time")}
          </h2>
          <p>{t("Practice counts nowhere.")}</p>
        </div>
      </div>
      <div class="results-foot">
        <Button kind="primary" onClick={playOn}>
          {t("Try again from the same place")}
        </Button>
        <Button onClick={() => goBack("")}>{t("Back")}</Button>
      </div>
    </section>
  );
}
