import type { Day } from "../../parts/daily/day";
import "../../parts/records/figures.css";

export function OwnFigures({ day: { history, own, isToday } }: { day: Day }) {
  const figures = {
    Streak: history.streak,
    "Best streak": history.best_streak,
    [isToday ? "Best today" : "Best that day"]: own?.best,
    "Best ever": history.best_ever,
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
