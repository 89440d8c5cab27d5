import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../../parts/board/Board";
import { Plate } from "../../parts/board/Seat";
import { fetchMore, tableIsReady } from "../../parts/commentary/more";
import { classes } from "../../parts/controls/classes";
import { lazy } from "../../parts/controls/lazy";
import { useTitle } from "../../parts/controls/Page";
import { HandTools, StatusLine, StockButton } from "../../parts/hand/Controls";
import { legal, namingSuit, swapping } from "../../parts/hand/choice";
import { aiming } from "../../parts/hand/drag";
import { Hand } from "../../parts/hand/Hand";
import { SuitPicker } from "../../parts/hand/SuitPicker";
import { reducedMotion } from "../../platform/device/appearance";
import { t } from "../../platform/language/words";
import type { GameView, RoomView } from "../../protocol";
import { events } from "../../room/current";
import { TopBar } from "./TopBar";
import "./table.css";

const fetchResults = async () => (await import("../results/Results")).Results;
const Results = lazy(fetchResults);
/** It draws nothing, unless what the game needs cannot be fetched. */
const Unready = lazy(() => fetchMore().then(() => () => null));
const SeatPicker = lazy(async () => (await import("../../parts/hand/SeatPicker")).SeatPicker);
const Paused = lazy(async () => (await import("./Paused")).Paused);
const SideNotes = lazy(async () => (await import("./SideNotes")).SideNotes);
const Coach = lazy(async () => (await import("../learn/Coach")).Coach);
const LessonResult = lazy(async () => (await import("../learn/LessonResult")).LessonResult);
const PracticeResult = lazy(async () => (await import("../learn/PracticeResult")).PracticeResult);
const WatcherBar = lazy(async () => (await import("../../parts/players/WatcherBar")).WatcherBar);

/** Whether there is room for the notes beside the table, as in table.css. */
const wideScreen = matchMedia("(width >= 1100px) and (height >= 600px)");
const wide = signal(wideScreen.matches);
wideScreen.addEventListener("change", ({ matches }) => (wide.value = matches));

/** What a game needs only later is fetched once it is under way. */
function useFetchingAhead(underWay: boolean): void {
  useEffect(() => {
    // A failure shows when the part is needed.
    if (underWay) Promise.allSettled([fetchResults(), import("./Menu")]);
  }, [underWay]);
}

/** Long enough to see the last card land. */
const RESULTS_DELAY_MS = 900;

function useResultsDue(over: boolean): boolean {
  const due = useSignal(over);
  useEffect(() => {
    const wait = over && !reducedMotion.value ? RESULTS_DELAY_MS : 0;
    const timer = setTimeout(() => (due.value = over), wait);
    return () => clearTimeout(timer);
  }, [over]);
  return over && due.value;
}

interface Props {
  room: RoomView;
  game: GameView;
  /** In place of the game's name and goal. */
  heading?: string[];
  /** Goes between the board and the status line. */
  guide?: ComponentChildren;
  /** Goes over the table, which cannot be touched meanwhile. */
  cover?: ComponentChildren;
}

export function Table({ room, game, heading, guide, cover }: Props) {
  const { you, seats, kind } = room;
  const result = useResultsDue(!!game.result) ? game.result : null;
  useTitle(legal.value ? `● ${t("Your turn")}` : null);
  useFetchingAhead(game.turns.some(Boolean));
  if (!tableIsReady.value) return <Unready />;
  return (
    <main class="table felt" data-step={game.step}>
      <div class="table-top">
        <TopBar room={room} game={game} title={heading} />
        <div class="play-area" inert={!!cover || !!result || game.paused}>
          <div class={classes("board-area", aiming.value && "aiming")}>
            <Board
              game={game}
              seats={seats}
              powers={room.powers}
              you={you}
              events={events.value}
              stock={you === null ? null : <StockButton game={game} />}
            />
            {namingSuit.value && !game.paused && <SuitPicker hand={game.hand} />}
            {swapping.value && !game.paused && <SeatPicker room={room} game={game} />}
          </div>
          <div class="coach-area">{kind === "lesson" ? <Coach /> : guide}</div>
          <StatusLine />
          {you === null ? (
            <div class="watcher-area">
              <WatcherBar />
            </div>
          ) : (
            <>
              <Hand />
              <div class="own-seat" data-seat={you}>
                <Plate
                  seat={you}
                  player={seats[you]}
                  game={game}
                  name={kind === "together" ? (seats[you]?.name ?? "") : t("You")}
                />
              </div>
              <HandTools room={room} />
            </>
          )}
        </div>
        {result && (
          <div class="table-cover">
            {kind === "lesson" ? (
              <LessonResult />
            ) : kind === "practice" ? (
              <PracticeResult room={room} result={result} />
            ) : (
              <Results room={room} game={game} result={result} />
            )}
          </div>
        )}
        {cover && <div class="table-cover">{cover}</div>}
        {game.paused && !result && (
          <div class="table-cover">
            <Paused room={room} />
          </div>
        )}
      </div>
      <div class="side">{wide.value && <SideNotes room={room} game={game} />}</div>
    </main>
  );
}
