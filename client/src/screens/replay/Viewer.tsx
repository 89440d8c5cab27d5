import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../parts/board/Board";
import { fly } from "../../parts/board/flights";
import { markInWords, reasonFor } from "../../parts/commentary/advice";
import { Button } from "../../parts/controls/Button";
import { BACK } from "../../parts/controls/icons";
import { useTitle } from "../../parts/controls/Page";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import { navigate, route } from "../../platform/router";
import type { Mark, Replay } from "../../protocol";
import { Doubt } from "./Doubt";
import { caption, eventsOf, gameAt, namesOf, seatsOf } from "./frames";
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
  const names = namesOf(replay);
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
      const doubt = mark
        ? [t("Next move:"), told(mark.frame), markInWords(mark), reasonFor(mark)]
        : [];
      announce([told(to), ...doubt].join(" "));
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
  const progress = par
    ? t("{n, plural, one {# turn} other {# turns}} taken", { n: frame.turns[0] ?? 0 })
    : t("Move {at} of {last}", { at, last });
  return (
    <main class="replay felt">
      <header class="replay-head">
        <Button
          icon={BACK}
          aria-label={back ? t("Back") : t("Home")}
          onClick={() => navigate(back)}
        />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <span>{at ? progress : t("The deal")}</span>
      </header>
      <div class="replay-board">
        <Board
          game={gameAt(replay, frame)}
          seats={seatsOf(replay)}
          powers={replay.powers}
          you={seat}
          hands={frame.hands}
          events={events.slice(0, at + 1).flat()}
        />
      </div>
      <div ref={side} class="replay-side stack">
        <section class="replay-controls paper panel" aria-label={t("Replay")}>
          <Transport playhead={playhead} pins={pins} />
          <p class="replay-caption">{told(at)}</p>
          {mark && <Doubt mark={mark} name={names[seat] ?? ""} events={events[mark.frame] ?? []} />}
        </section>
        {!par && <Review names={names} seat={seat} marks={marks} onSeat={setSeat} onMark={show} />}
        <section class="paper panel stack">
          {children}
          <Proof commitment={replay.commitment} seed={replay.seed} />
        </section>
      </div>
    </main>
  );
}
