import type { Day } from "../../parts/daily/day";
import { t } from "../../platform/language/words";
import "../../parts/records/figures.css";

export function OwnFigures({ day: { history, own, isToday } }: { day: Day }) {
  const figures = {
    [t("Streak")]: history.streak,
    [t("Best streak")]: history.best_streak,
    [isToday ? t("Best today") : t("Best that day")]: own?.best,
    [t("Best ever")]: history.best_ever,
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}
