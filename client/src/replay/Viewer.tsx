import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { navigate, route } from "../app/router";
import type { Replay } from "../protocol";
import { Board } from "../table/Board";
import { fly } from "../table/flights";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { BACK, BULB } from "../ui/icons";
import { announce } from "../ui/notices";
import { useTitle } from "../ui/Page";
import { advice, caption, eventsOf, gameAt, seatsOf } from "./frames";
import { Proof } from "./Proof";
import { usePlayhead } from "./playhead";
import { Transport } from "./Transport";
import "./replay.css";

interface Props {
  replay: Replay;
  title: string;
  /** The path that the back button leads to. */
  back: string;
  autoplay?: boolean;
  children: ComponentChildren;
}

function seatAskedFor({ names }: Replay): number {
  const seat = Number(route.value.query.get("seat"));
  return seat in names ? seat : 0;
}

/** A finished round on the table with all hands open, and Expert's doubts about one seat. */
export function Viewer({ replay, title, back, autoplay = false, children }: Props) {
  const [seat, setSeat] = useState(seatAskedFor(replay));
  const events = useMemo(() => eventsOf(replay), [replay]);
  const told = (at: number) => caption(replay, events[at] ?? []);
  const marks = replay.marks.filter((mark) => mark.seat === seat);
  // A mark is shown on the frame before its move, while both cards are still in the hand.
  const pins = marks.map((mark) => mark.frame - 1);
  function doubt(at: number): string {
    const mark = marks[pins.indexOf(at)];
    return mark ? `Next: ${told(mark.frame)} ${advice(mark)} ${mark.reason}` : "";
  }
  const playhead = usePlayhead({
    last: replay.frames.length - 1,
    autoplay,
    stops: autoplay ? [] : pins,
    onMove(from, to) {
      if (to === from + 1) fly(events[to] ?? [], null);
      announce(`${told(to)} ${doubt(to)}`.trim());
    },
  });
  useTitle(title);
  const { at, last, go } = playhead;
  const frame = replay.frames[at];
  if (!frame) return null;
  return (
    <main class="replay felt">
      <header class="replay-head">
        <Button icon={BACK} aria-label={back ? "Back" : "Home"} onClick={() => navigate(back)} />
        <h1>{title}</h1>
        <span>{at ? `Move ${at} of ${last}` : "The deal"}</span>
      </header>
      <div class="replay-board">
        <Board
          game={gameAt(replay, frame)}
          seats={seatsOf(replay)}
          you={seat}
          hands={frame.hands}
          events={events.slice(0, at + 1).flat()}
        />
      </div>
      <div class="replay-side stack">
        <section class="replay-controls paper panel" aria-label="Replay">
          <Transport playhead={playhead} pins={pins} />
          <p class="replay-caption">{told(at)}</p>
          {doubt(at) && <p class="replay-doubt">{doubt(at)}</p>}
        </section>
        <section class="paper panel stack">
          <h2>What Expert would change</h2>
          <Select
            label="Seat"
            value={seat}
            options={replay.names.map((label, value) => ({ label, value }))}
            onChange={setSeat}
          />
          {marks.map((mark) => (
            <Button
              key={mark.frame}
              class="replay-mark"
              icon={BULB}
              onClick={() => {
                go(mark.frame - 1);
                scrollTo(0, 0);
              }}
            >
              <span>
                <b>Move {mark.frame}.</b> {advice(mark)}
              </span>
            </Button>
          ))}
          <p class="muted">
            {marks.length ? "" : "Nothing: it found no clearly better move. "}
            Expert sees only what this seat saw at the time.
          </p>
        </section>
        <section class="paper panel stack">
          <Proof commitment={replay.commitment} seed={replay.seed}>
            The seed matches this round’s commitment.
          </Proof>
          {children}
        </section>
      </div>
    </main>
  );
}
