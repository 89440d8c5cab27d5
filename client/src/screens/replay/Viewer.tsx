import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../parts/board/Board";
import { fly } from "../../parts/board/flights";
import { useOnTable } from "../../parts/cards/onTable";
import { Button } from "../../parts/controls/Button";
import { BACK, PLAY } from "../../parts/controls/icons";
import { useTitle } from "../../parts/controls/Page";
import { t } from "../../platform/language/words";
import { useAnswer } from "../../platform/net/useAnswer";
import { announce } from "../../platform/notices/notices";
import { navigate, route } from "../../platform/router";
import type { Replay, TurningPoint } from "../../protocol";
import { Doubt, pointInWords } from "./Doubt";
import type { Round } from "./DownloadButton";
import { caption, eventsOf, gameAt, namesOf, seatsOf } from "./frames";
import { Proof } from "./Proof";
import { usePlayhead } from "./playhead";
import { loadReview, tryAgain } from "./review";
import { Transport } from "./Transport";
import { TurningPoints } from "./TurningPoints";
import "./replay.css";

interface Props {
  replay: Replay;
  title: string;
  /** The path that the back button leads to. */
  back: string;
  /** With none it is a daily's line, which plays by itself, counts turns and has no review. */
  round?: Round;
  children: ComponentChildren;
}

function seatAskedFor({ names }: Replay): number {
  const seat = Number(route.value.query.get("seat"));
  return seat in names ? seat : 0;
}

/** A finished round on the table with all hands open, and Expert's doubts about one seat. */
export function Viewer({ replay, title, back, round, children }: Props) {
  const [seat, setSeat] = useState(seatAskedFor(replay));
  const heading = useRef<HTMLHeadingElement>(null);
  const side = useRef<HTMLDivElement>(null);
  const events = useMemo(() => eventsOf(replay), [replay]);
  const names = namesOf(replay);
  const told = (at: number) => caption(replay, events[at] ?? []);
  const review = useAnswer(async () => round && loadReview(round, seat), `${seat}`);
  const marks = review.answer?.seat === seat ? review.answer.turning_points : [];
  // A mark is shown on the frame before its move, while both cards are still in the hand.
  const pins = marks.map((mark) => mark.frame - 1);
  const markAt = (at: number) => marks[pins.indexOf(at)];
  const playhead = usePlayhead({
    last: replay.frames.length - 1,
    autoplay: !round,
    stops: pins,
    onMove(from, to) {
      const mark = markAt(to);
      if (to === from + 1) fly(events[to] ?? [], null);
      const doubt = mark ? [t("Next move:"), told(mark.frame), pointInWords(mark, names)] : [];
      announce([told(to), ...doubt].join(" "));
    },
  });
  useOnTable(replay);
  useTitle(title);
  useEffect(() => heading.current?.focus(), []);
  const { at, last, go } = playhead;
  function show(mark: TurningPoint): void {
    go(mark.frame - 1);
    // The page scrolls on a narrow screen, and the side on a wide one.
    scrollTo(0, 0);
    side.current?.scrollTo(0, 0);
  }
  const [frame, mark] = [replay.frames[at], markAt(at)];
  if (!frame) return null;
  const progress = !round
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
          {mark && (
            <Doubt point={mark} by={names[seat] ?? ""} names={names}>
              {t("Next move:")}
            </Doubt>
          )}
          {round && (
            <Button
              class="replay-again"
              icon={PLAY}
              disabled={frame.turn !== seat}
              onClick={() => tryAgain(round, at + 1)}
            >
              {t("Try again from here")}
            </Button>
          )}
        </section>
        {round && (
          <TurningPoints
            names={names}
            seat={seat}
            review={review}
            onSeat={setSeat}
            onPoint={show}
          />
        )}
        <section class="paper panel stack">
          {children}
          <Proof commitment={replay.commitment} seed={replay.seed} />
        </section>
      </div>
    </main>
  );
}
