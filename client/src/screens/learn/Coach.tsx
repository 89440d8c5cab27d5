import { useEffect } from "preact/hooks";
import { namingSuit, spotlight } from "../../parts/hand/choice";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import { events, game, room } from "../../room/current";
import { advise } from "./advice";
import { LESSONS, placeOf } from "./lessons";
import "./coach.css";

/** Between the board and the status line, during a lesson. */
export function Coach() {
  const place = placeOf(room.value?.settings.lesson);
  const view = game.value;
  const { text, points = [] } = view ? advise(view, events.value, namingSuit.value) : { text: "" };
  useEffect(() => {
    spotlight.value = points;
    if (!view?.result) announce(text);
  }, [text, view?.step]);
  return (
    <section class="coach paper" aria-label={t("Coach")}>
      <h2>
        {t("{place} of {count} · {name}", {
          place: place + 1,
          count: LESSONS.length,
          name: LESSONS[place]?.name ?? "",
        })}
      </h2>
      <p>{text}</p>
    </section>
  );
}
