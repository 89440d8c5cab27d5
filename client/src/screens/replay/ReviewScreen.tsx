import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../../parts/board/Board";
import { suitName, theCard } from "../../parts/cards/names";
import { useOnTable } from "../../parts/cards/onTable";
import { readCounts, readHand, readTop } from "../../parts/commentary/readings";
import { Button } from "../../parts/controls/Button";
import { Select } from "../../parts/controls/fields";
import { BACK, NEXT, PLAY } from "../../parts/controls/icons";
import { useTitle } from "../../parts/controls/Page";
import { Unanswered } from "../../parts/controls/Unanswered";
import { goBack } from "../../platform/back";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { useAnswer } from "../../platform/net/useAnswer";
import { announce } from "../../platform/notices/notices";
import { navigate, route } from "../../platform/router";
import type { Review, TurningPoint } from "../../protocol";
import type { Card, Move } from "../../types";
import { Doubt, pointInWords } from "./Doubt";
import type { Round } from "./DownloadButton";
import { namesOf, seatsOf } from "./frames";
import { loadReview, tryAgain } from "./review";
import "./replay.css";
import "./review.css";

/** The turning points of the seat that `?seat=` names, as the seat saw them. */
export function ReviewScreen(round: Round) {
  const seat = Number.parseInt(route.value.query.get("seat") ?? "", 10) || 0;
  const asked = useAnswer(() => loadReview(round, seat), `${seat}`);
  if (!asked.answer) return <Unanswered title={t("Review")} asked={asked} />;
  return <Reviewing round={round} review={asked.answer} seat={seat} />;
}

/** On one device, `?seats=` lists the people who shared it. */
function SeatChoice({ names, seat }: { names: string[]; seat: number }) {
  const { path, query } = route.value;
  const seats = query.get("seats")?.split("-") ?? [];
  const options = names.flatMap((label, value) =>
    seats.includes(`${value}`) ? { label, value } : [],
  );
  if (options.length < 2) return null;
  const choose = (to: number) =>
    navigate(`${path}?seat=${to}&seats=${seats.join("-")}`, { replace: true });
  return (
    <div class="paper panel">
      <Select label={t("Moves by")} value={seat} options={options} onChange={choose} />
    </div>
  );
}

function verdictOn({ verdict, choices, turning_points: { length: n } }: Review): string {
  if (verdict === "cards") {
    return choices
      ? t("You played well. This loss was the cards’ doing.")
      : t("You never had a real choice. This loss was the cards’ doing.");
  }
  if (!choices) return t("You had no real choice to make in this round.");
  if (n) return t("{n, plural, one {# move} other {# moves}} clearly cost you chances.", { n });
  return t("No single move of yours clearly cost you chances.");
}

function playedInWords(move: Move): string {
  if (move.t !== "play") return move.t === "draw" ? t("You drew.") : t("You passed.");
  const cards = listed([move.card, ...(move.also ?? [])].map(theCard));
  return move.suit
    ? t("You played {cards} and named {suit}.", { cards, suit: suitName(move.suit) })
    : t("You played {cards}.", { cards });
}

/** What the board shows, for a screen reader. */
function positionInWords({ game }: TurningPoint, names: string[], you: number): string {
  const hand = readHand(game.hand, []);
  return [readTop(game), readCounts(game, { names, you }), hand].join(" ");
}

/** Coming back from practice finds the same point. */
const left = signal({ of: "", at: 0 });

function Reviewing({ round, review, seat }: { round: Round; review: Review; seat: number }) {
  const of = `${route.value.path} ${seat}`;
  const at = left.value.of === of ? left.value.at : 0;
  const heading = useRef<HTMLHeadingElement>(null);
  // The last seat's review stays in hand until this one's has come.
  const hasCome = review.seat === seat;
  const points = hasCome ? review.turning_points : [];
  const [point, names] = [points[at] ?? points[0], namesOf(review)];
  const place = (at: number) => t("Turning point {n} of {all}", { n: at + 1, all: points.length });
  useOnTable(review);
  useTitle(t("Review"));
  useEffect(() => heading.current?.focus(), []);
  function go(to: number): void {
    const next = points[to];
    if (!next) return;
    left.value = { of, at: to };
    const told = [positionInWords(next, names, seat), playedInWords(next.played)];
    announce([`${place(to)}.`, ...told, pointInWords(next, names)].join(" "));
  }
  const stepper = (icon: string, label: string, to: number) =>
    points.length > 1 && (
      <Button icon={icon} aria-label={label} aria-disabled={!points[to]} onClick={() => go(to)} />
    );
  const hands: Card[][] = Object.assign([], { [seat]: point?.game.hand });
  return (
    <main class={point ? "replay review felt" : "replay review bare felt"}>
      <header class="replay-head">
        <Button icon={BACK} aria-label={t("Back")} onClick={() => goBack(`r/${round.code}`)} />
        <h1 ref={heading} tabIndex={-1}>
          {t("Review of round {round}", { round: round.round })}
        </h1>
      </header>
      {point && (
        <div class="replay-board">
          <Board
            game={point.game}
            seats={seatsOf(review)}
            powers={review.powers}
            you={seat}
            hands={hands}
            events={point.events}
          />
        </div>
      )}
      <div class="replay-side stack">
        <SeatChoice names={names} seat={seat} />
        <section class="paper panel review-verdict" aria-label={t("Accuracy")}>
          {hasCome && review.accuracy !== null && (
            <p class="review-figure">
              <b>{review.accuracy}</b> {t("Accuracy")}
            </p>
          )}
          <p role="status">{hasCome ? verdictOn(review) : t("One moment…")}</p>
        </section>
        {point && (
          <section class="paper panel stack review-point" aria-label={place(at)}>
            <div class="review-steps">
              {stepper(BACK, t("Previous turning point"), at - 1)}
              <h2>{place(at)}</h2>
              {stepper(NEXT, t("Next turning point"), at + 1)}
            </div>
            <p class="spoken">{positionInWords(point, names, seat)}</p>
            <Doubt point={point} by={t("You")} names={names}>
              {playedInWords(point.played)}
            </Doubt>
            <Button kind="primary" icon={PLAY} onClick={() => tryAgain(round, point.frame)}>
              {t("Try again from here")}
            </Button>
          </section>
        )}
        <p class="paper panel muted">
          {t(
            "Moves are judged only by what you could see. Accuracy is 100 when Expert agrees with every choice; playing at random scores about 50.",
          )}
        </p>
      </div>
    </main>
  );
}
