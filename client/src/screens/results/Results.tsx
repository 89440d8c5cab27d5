import { useLayoutEffect, useRef } from "preact/hooks";
import { castOf, labelOf } from "../../parts/commentary/cast";
import { classes } from "../../parts/controls/classes";
import { focusQuietly } from "../../parts/controls/focus";
import { Icon } from "../../parts/controls/Icon";
import { TROPHY } from "../../parts/controls/icons";
import { lazy } from "../../parts/controls/lazy";
import { Face } from "../../parts/faces/Face";
import { Figures } from "../../parts/records/Figures";
import { games } from "../../parts/records/records";
import { LEVELS } from "../../parts/rules/levels";
import { t } from "../../platform/language/words";
import type { GameView, Result, RoomView } from "../../protocol";
import { alone } from "../../room/current";
import { LEVEL_ORDER } from "../../types";
import { Fairness } from "../replay/Fairness";
import { Confetti } from "./Confetti";
import { Leftovers } from "./Leftovers";
import { type Ending, explanation, hasWon, headline, victor } from "./outcome";
import { WayOn } from "./WayOn";
import { Working } from "./Working";
import "./results.css";

const DailyPanel = lazy(async () => (await import("../daily/DailyPanel")).DailyPanel);

/** The end of a round: who won, what everyone was left with, and the way on. */
export function Results({
  room,
  game,
  result,
}: {
  room: RoomView;
  game: GameView;
  result: Result;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  const ending = { rules: room.settings.rules, game, result, cast: castOf(room, result) };
  const won = hasWon(ending, ending.cast.you);
  const over = game.phase === "match_over";
  const level = room.kind !== "daily" && ending.cast.you !== null && result.against;
  // Not on a button, which a second Enter on the last card would press.
  useLayoutEffect(() => focusQuietly(heading.current), []);
  return (
    <section class={classes("results paper", won && "won")} aria-label={t("Results")}>
      {won && over && <Confetti />}
      <div class="results-head">
        <Victor room={room} ending={ending} />
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {headline(ending)}
          </h2>
          <p>{explanation(ending)}</p>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div class="results-body stack" tabIndex={0}>
        {room.kind === "daily" && <DailyPanel />}
        <Leftovers room={room} ending={ending} />
        {over && (!alone.value || room.kind === "together") && !room.cup && <Tally room={room} />}
        {level && (
          <div>
            <h3>{t("Your record at {level}", { level: LEVELS[level].name })}</h3>
            <Figures games={games.value.filter((played) => played.level === level)} />
          </div>
        )}
        <div>
          {!game.levels && <Working room={room} ending={ending} />}
          <Fairness />
        </div>
      </div>
      <WayOn room={room} game={game} />
    </section>
  );
}

function Victor({ room, ending }: { room: RoomView; ending: Ending }) {
  const seat = victor(ending);
  if (seat === null) return null;
  if (hasWon(ending, ending.cast.you)) {
    return (
      <span class="face trophy">
        <Icon path={TROPHY} />
      </span>
    );
  }
  const [name = "", kind, now] = [
    ending.cast.names[seat],
    ending.result.players[seat],
    room.seats[seat],
  ];
  const bot = LEVEL_ORDER.find((level) => level === kind) ?? null;
  return (
    now && <Face seat={seat} player={now.name === name ? now : { ...now, name, bot, face: null }} />
  );
}

/** Wins go with people, so this is about those who have the seats now. */
function Tally({ room }: { room: RoomView }) {
  const winners = [...room.tally.entries()]
    .filter(([, wins]) => wins)
    .sort(([, a], [, b]) => b - a);
  if (!winners.length) return null;
  return (
    <p class="tally">
      <b>{t("Games won:")}</b>{" "}
      {winners.map(([seat, wins], at) => (
        <span key={seat}>
          {at > 0 && " · "}
          <bdi>{labelOf(castOf(room), seat)}</bdi> {wins}
        </span>
      ))}
    </p>
  );
}
