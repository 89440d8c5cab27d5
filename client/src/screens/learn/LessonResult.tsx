import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { focusQuietly } from "../../parts/controls/focus";
import { Icon } from "../../parts/controls/Icon";
import { CHECK } from "../../parts/controls/icons";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import { navigate } from "../../platform/router";
import { room } from "../../room/current";
import { playComputer, playOn } from "../../room/solo";
import { Emblem } from "./Emblem";
import { finished, LESSONS, placeOf, startLesson } from "./lessons";
import "../results/results.css";

/** In place of the results, when a lesson's round is over. */
export function LessonResult() {
  const panel = useRef<HTMLElement>(null);
  const place = placeOf(room.value?.settings.lesson);
  const [lesson, next] = [LESSONS[place], LESSONS[place + 1]];
  useLayoutEffect(() => {
    if (!lesson) return;
    finished.value = [...new Set([...finished.value, lesson.id])];
    announce(lesson.morals.join(" "));
    // Not a button: a second Enter on the last card would press it.
    focusQuietly(panel.current?.querySelector("h2"));
  }, []);
  if (!lesson) return null;
  return (
    <section ref={panel} class="results paper won lesson-result" aria-label={t("Results")}>
      <div class="results-head">
        <Emblem cards={lesson.emblem} />
        <div>
          <h2 tabIndex={-1}>{next ? t("Well played!") : t("You are ready!")}</h2>
          <p>
            {t("Lesson {place} of {count}: {name}", {
              place: place + 1,
              count: LESSONS.length,
              name: lesson.name,
            })}
          </p>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <ul class="results-body stack" tabIndex={0}>
        {lesson.morals.map((moral) => (
          <li key={moral}>
            <Icon path={CHECK} />
            {moral}
          </li>
        ))}
      </ul>
      <div class="results-foot">
        <Button
          kind="primary"
          onClick={next ? () => startLesson(next, { replace: true }) : playComputer}
        >
          {next ? t("Next: {name}", { name: next.name }) : t("Play a real game")}
        </Button>
        <Button onClick={playOn}>{t("Again")}</Button>
        <Button onClick={() => navigate("")}>{t("Home")}</Button>
      </div>
    </section>
  );
}
