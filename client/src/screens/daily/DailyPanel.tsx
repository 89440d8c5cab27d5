import { Button } from "../../parts/controls/Button";
import { CALENDAR } from "../../parts/controls/icons";
import { loadDay } from "../../parts/daily/day";
import { t } from "../../platform/language/words";
import { useFreshAnswer } from "../../platform/net/useFreshAnswer";
import { navigate } from "../../platform/router";
import { game, room } from "../../room/current";
import { LineButtons } from "./LineButtons";
import { NextDeal } from "./NextDeal";
import { OwnFigures } from "./OwnFigures";
import { ShareButton } from "./ShareButton";
import { Standings } from "./Standings";
import type { Ranking } from "./words";
import "./daily.css";

const RANKINGS: Record<Ranking, string> = {
  ranked: t("Ranked: this was your first attempt."),
  retry: t("Not ranked: only your first attempt is."),
  hinted: t(
    "You took a hint, so this first attempt counts among the players, but not the winners.",
  ),
  late: t("Not ranked: this deal closed before you finished."),
  archive: t("Archive play: not ranked, and no part of a streak."),
};

function score(turns: number | null, par: number): string {
  if (!turns) return t("It can be won in {par, plural, one {# turn} other {# turns}}", { par });
  return turns === par
    ? t("{turns, plural, one {# turn} other {# turns}}, right on par", { turns })
    : t("{turns, plural, one {# turn} other {# turns}}, {over} over par", {
        turns,
        over: turns - par,
      });
}

/** In a daily's results: this attempt against par, and against everyone else's. */
export function DailyPanel() {
  const date = room.value?.settings.daily ?? "today";
  const { answer: day, failure, again } = useFreshAnswer(() => loadDay(date), date);
  const { attempt, you } = room.value ?? {};
  const result = game.value?.result;
  if (!attempt?.ranking || !result) return null;
  const turns = result.winner !== null && result.winner === you ? (result.turns[you] ?? 0) : null;
  return (
    <div class="daily-panel stack">
      <div class="daily-score">
        <b>{score(turns, attempt.par)}</b>
        <p class="muted">{RANKINGS[attempt.ranking]}</p>
      </div>
      {failure && (
        <p class="row">
          <span class="problem">{failure.message}</span>
          <Button onClick={again}>{t("Load the standings")}</Button>
        </p>
      )}
      {day && (
        <>
          <div class="daily-actions">
            <ShareButton
              day={day}
              attempt={{ turns, ranking: attempt.ranking, hinted: !!attempt.hinted }}
            />
            <Button icon={CALENDAR} onClick={() => navigate("daily")}>
              {day.isToday ? t("Past dailies") : t("Today’s deal")}
            </Button>
            <LineButtons daily={day.daily} />
          </div>
          <Standings day={day} />
          <OwnFigures day={day} />
          <NextDeal day={day} onDue={again} />
        </>
      )}
    </div>
  );
}
