import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../parts/board/Board";
import { fly } from "../../parts/board/flights";
import { Button } from "../../parts/controls/Button";
import { BACK } from "../../parts/controls/icons";
import { useTitle } from "../../parts/controls/Page";
import { count } from "../../parts/controls/text";
import { announce } from "../../platform/notices/notices";
import { navigate, route } from "../../platform/router";
import type { Mark, Replay } from "../../protocol";
import { Doubt } from "./Doubt";
import { advice, caption, eventsOf, gameAt, seatsOf } from "./frames";
import { Proof } from "./Proof";
import { usePlayhead } from "./playhead";
import { Review } from "./Review";
import { Transport } from "./Transport";
import "./replay.css";

interface Props {
  replay: Replay;
  title: string;
  /** The path that the back button leads to. */
  back: string;
  /** A daily's best line plays by itself, counts turns, and is beyond Expert's doubts. */
  par?: boolean;
  children: ComponentChildren;
}

function seatAskedFor({ names }: Replay): number {
  const seat = Number(route.value.query.get("seat"));
  return seat in names ? seat : 0;
}

/** A finished round on the table with all hands open, and Expert's doubts about one seat. */
export function Viewer({ replay, title, back, par = false, children }: Props) {
  const [seat, setSeat] = useState(seatAskedFor(replay));
  const heading = useRef<HTMLHeadingElement>(null);
  const side = useRef<HTMLDivElement>(null);
  const events = useMemo(() => eventsOf(replay), [replay]);
  const told = (at: number) => caption(replay, events[at] ?? []);
  const marks = par ? [] : replay.marks.filter((mark) => mark.seat === seat);
  // A mark is shown on the frame before its move, while both cards are still in the hand.
  const pins = marks.map((mark) => mark.frame - 1);
  const markAt = (at: number) => marks[pins.indexOf(at)];
  const playhead = usePlayhead({
    last: replay.frames.length - 1,
    autoplay: par,
    stops: pins,
    onMove(from, to) {
      const mark = markAt(to);
      if (to === from + 1) fly(events[to] ?? [], null);
      announce(
        told(to) + (mark ? ` Next: ${told(mark.frame)} ${advice(mark)} ${mark.reason}` : ""),
      );
    },
  });
  useTitle(title);
  useEffect(() => heading.current?.focus(), []);
  const { at, last, go } = playhead;
  function show(mark: Mark): void {
    go(mark.frame - 1);
    // The page scrolls on a narrow screen, and the side on a wide one.
    scrollTo(0, 0);
    side.current?.scrollTo(0, 0);
  }
  const [frame, mark] = [replay.frames[at], markAt(at)];
  if (!frame) return null;
  const progress = par ? `${count(frame.turns[0] ?? 0, "turn")} taken` : `Move ${at} of ${last}`;
  return (
    <main class="replay felt">
      <header class="replay-head">
        <Button icon={BACK} aria-label={back ? "Back" : "Home"} onClick={() => navigate(back)} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <span>{at ? progress : "The deal"}</span>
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
      <div ref={side} class="replay-side stack">
        <section class="replay-controls paper panel" aria-label="Replay">
          <Transport playhead={playhead} pins={pins} />
          <p class="replay-caption">{told(at)}</p>
          {mark && (
            <Doubt mark={mark} name={replay.names[seat] ?? ""} events={events[mark.frame] ?? []} />
          )}
        </section>
        {!par && (
          <Review names={replay.names} seat={seat} marks={marks} onSeat={setSeat} onMark={show} />
        )}
        <section class="paper panel stack">
          {children}
          <Proof commitment={replay.commitment} seed={replay.seed}>
            The seed matches this round’s commitment.
          </Proof>
        </section>
      </div>
    </main>
  );
}
