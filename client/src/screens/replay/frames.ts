// A replay's frames, in the shapes and words that the table already knows.
import { narrate } from "../../parts/commentary/narration";
import { t } from "../../platform/language/words";
import type { Event, Frame, GameView, Replay, SeatView } from "../../protocol";

/** What the server calls somebody who gave no name. */
const NAMELESS = "Player";

export const namesOf = ({ names }: Pick<Replay, "names">): string[] =>
  names.map((name) => (name === NAMELESS ? t("Player") : name));

export function gameAt({ round }: Replay, frame: Frame): GameView {
  const { events, hands, ...table } = frame;
  return {
    ...table,
    step: 0,
    match: 1,
    round,
    phase: frame.turn === null ? "round_over" : "playing",
    counts: hands.map((hand) => hand.length),
    scores: [],
    hand: [],
    legal: null,
  };
}

export const seatsOf = (replay: Pick<Replay, "names">): SeatView[] =>
  namesOf(replay).map((name) => ({
    name,
    bot: null,
    agent: false,
    connected: true,
    autoplay: false,
    ready: false,
  }));

/** The events of each frame, the first beginning with the deal. */
export function eventsOf({ frames, round, commitment }: Replay): Event[][] {
  return frames.map(({ events, top, turn }, at) =>
    at ? events : [{ e: "dealt", round, commitment, top, lead: turn ?? 0, hand: [] }, ...events],
  );
}

/** A record is of one round, so it cannot tell how the match stood. */
export const caption = (replay: Replay, events: Event[]): string =>
  narrate(
    events.filter((event) => event.e !== "match_over"),
    { names: namesOf(replay), you: null },
  ).join(" ");
