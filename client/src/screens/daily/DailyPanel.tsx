import { Button } from "../../parts/controls/Button";
import { BULB, CALENDAR } from "../../parts/controls/icons";
import { count } from "../../parts/controls/text";
import { loadDay, showPar } from "../../parts/daily/day";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate } from "../../platform/router";
import { game, room } from "../../room/current";
import { NextDeal } from "./NextDeal";
import { OwnFigures } from "./OwnFigures";
import { ShareButton } from "./ShareButton";
import { Standings } from "./Standings";
import { againstPar, RANKINGS, shareText } from "./words";
import "./daily.css";

/** In a daily's results: this attempt against par, and against everyone else's. */
export function DailyPanel() {
  const date = room.value?.settings.daily ?? "today";
  const { answer: day, failure, again } = useAnswer(() => loadDay(date), date);
  const { attempt, you } = room.value ?? {};
  const result = game.value?.result;
  if (!attempt?.ranking || !result) return null;
  const turns = result.winner !== null && result.winner === you ? (result.turns[you] ?? 0) : null;
  return (
    <div class="daily-panel stack">
      <div class="daily-score">
        <b>
          {turns
            ? `${count(turns, "turn")}, ${againstPar(turns, attempt.par)}`
            : `It can be won in ${attempt.par} turns`}
        </b>
        <p class="muted">{RANKINGS[attempt.ranking]}</p>
      </div>
      {failure && (
        <p class="row">
          <span class="problem">{failure.message}</span>
          <Button onClick={again}>Load the standings</Button>
        </p>
      )}
      {day && (
        <>
          <div class="daily-actions">
            <ShareButton text={shareText(day, turns, attempt.ranking)} />
            <Button icon={CALENDAR} onClick={() => navigate("daily")}>
              {day.isToday ? "Past dailies" : "Today’s deal"}
            </Button>
            {day.daily.par_line && (
              <Button icon={BULB} onClick={() => showPar(date)}>
                Show me par
              </Button>
            )}
          </div>
          <Standings day={day} />
          <OwnFigures day={day} />
          <NextDeal day={day} onDue={again} />
        </>
      )}
    </div>
  );
}
