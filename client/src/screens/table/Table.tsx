import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../../parts/board/Board";
import { Plate } from "../../parts/board/Seat";
import { Notes } from "../../parts/commentary/Notes";
import { Button } from "../../parts/controls/Button";
import { classes } from "../../parts/controls/classes";
import { focusQuietly } from "../../parts/controls/focus";
import { PLAY } from "../../parts/controls/icons";
import { lazy } from "../../parts/controls/lazy";
import { useTitle } from "../../parts/controls/Page";
import { HandTools, StatusLine, StockButton } from "../../parts/hand/Controls";
import { legal, namingSuit } from "../../parts/hand/choice";
import { aiming } from "../../parts/hand/drag";
import { Hand } from "../../parts/hand/Hand";
import { SuitPicker } from "../../parts/hand/SuitPicker";
import { reducedMotion } from "../../platform/device/appearance";
import type { GameView, RoomView } from "../../protocol";
import { events, send } from "../../room/current";
import { Results } from "../results/Results";
import { TopBar } from "./TopBar";
import "./table.css";

const Coach = lazy(async () => (await import("../learn/Coach")).Coach);
const LessonResult = lazy(async () => (await import("../learn/LessonResult")).LessonResult);
const WatcherBar = lazy(async () => (await import("../../parts/players/WatcherBar")).WatcherBar);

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

export function Table({ room, game }: { room: RoomView; game: GameView }) {
  const { you, seats, settings } = room;
  const result = useResultsDue(!!game.result) ? game.result : null;
  useTitle(legal.value ? "● Your turn" : null);
  return (
    <main class="table felt" data-step={game.step}>
      <div class="table-top">
        <TopBar room={room} game={game} />
        <div class="play-area" inert={!!result || game.paused}>
          <div class={classes("board-area", aiming.value && "aiming")}>
            <Board
              game={game}
              seats={seats}
              you={you}
              events={events.value}
              stock={you === null ? null : <StockButton game={game} />}
            />
            {namingSuit.value && !game.paused && <SuitPicker hand={game.hand} />}
          </div>
          <div class="coach-area">{settings.lesson && <Coach />}</div>
          <StatusLine game={game} />
          {you === null ? (
            <div class="watcher-area">
              <WatcherBar />
            </div>
          ) : (
            <>
              <Hand />
              <div class="own-seat" data-seat={you}>
                <Plate seat={you} player={seats[you]} game={game} name="You" />
              </div>
              <HandTools room={room} />
            </>
          )}
        </div>
        {result && (
          <div class="table-cover">
            {settings.lesson ? (
              <LessonResult />
            ) : (
              <Results room={room} game={game} result={result} />
            )}
          </div>
        )}
        {game.paused && !result && <Paused seated={you !== null} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <section class="side-notes" aria-label="This game" tabIndex={0}>
        <h2 class="spoken">This game</h2>
        <Notes room={room} game={game} />
      </section>
    </main>
  );
}

function Paused({ seated }: { seated: boolean }) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusQuietly(panel.current?.querySelector("button")), []);
  return (
    <div class="table-cover">
      <div ref={panel} class="paused paper panel stack">
        <h2>Paused</h2>
        <p>Nothing moves until a player resumes.</p>
        {seated && (
          <Button kind="primary" icon={PLAY} onClick={() => send({ t: "resume" })}>
            Resume
          </Button>
        )}
      </div>
    </div>
  );
}
