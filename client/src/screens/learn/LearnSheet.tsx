import { Button } from "../../parts/controls/Button";
import { Icon } from "../../parts/controls/Icon";
import { BOOK, CHECK, NEXT } from "../../parts/controls/icons";
import { Sheet } from "../../parts/controls/Sheet";
import { language } from "../../platform/language/language";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { Emblem } from "./Emblem";
import { PRINTER } from "./icons";
import { finished, LESSONS, startLesson } from "./lessons";

export function LearnSheet({ onClose }: { onClose: () => void }) {
  const next = LESSONS.find(({ id }) => !finished.value.includes(id));
  return (
    <Sheet title={t("Learn")} onClose={onClose}>
      <p>{t("Three short games with a coach at your side. None of them counts in your record.")}</p>
      <div class="lessons">
        {LESSONS.map((lesson, at) => {
          const done = finished.value.includes(lesson.id);
          return (
            <Button
              key={lesson.id}
              kind={lesson === next ? "primary" : undefined}
              onClick={() => startLesson(lesson)}
            >
              <Emblem cards={lesson.emblem} />
              <span class="lesson-words">
                <b>
                  {at + 1}. {lesson.name}
                </b>{" "}
                <small>{lesson.about}</small>
                {done && <span class="spoken"> {t("Finished.")}</span>}
              </span>
              <Icon path={done ? CHECK : NEXT} />
            </Button>
          );
        })}
        <Button kind={next ? undefined : "primary"} onClick={() => navigate("puzzles")}>
          <Emblem cards={["2S", "8H"]} />
          <span class="lesson-words">
            <b>{t("Puzzles")}</b> <small>{t("Find the one move that cannot fail.")}</small>
          </span>
          <Icon path={NEXT} />
        </Button>
      </div>
      <div class="reading">
        <a class="button" href={`how-to-play?lang=${language}`}>
          <Icon path={BOOK} />
          {t("How to play")}
        </a>
        <a class="button" href={`guide?lang=${language}`}>
          <Icon path={PRINTER} />
          {t("Guide to print")}
        </a>
      </div>
    </Sheet>
  );
}
