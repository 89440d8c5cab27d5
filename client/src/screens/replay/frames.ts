// A replay's frames, in the shapes and words that the table already knows.
import { cardName, suitName } from "../../parts/cards/names";
import { narrate } from "../../parts/commentary/narration";
import { listed } from "../../platform/language/formats";
import type { Event, Frame, GameView, Mark, Replay, SeatView } from "../../protocol";
import type { Move } from "../../types";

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

export const seatsOf = ({ names }: Replay): SeatView[] =>
  names.map((name) => ({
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
export const caption = ({ names }: Replay, events: Event[]): string =>
  events
    .filter((event) => event.e !== "match_over")
    .flatMap((event) => narrate(event, (seat) => names[seat] ?? "") ?? [])
    .join(" ");

function instead(move: Move): string {
  if (move.t !== "play") return move.t === "draw" ? "drawn" : "passed";
  const cards = listed([move.card, ...(move.also ?? [])].map(cardName));
  const suit = move.suit ? ` and named ${suitName(move.suit)}` : "";
  return `played the ${cards}${suit}${move.call ? ", calling “Last card”" : ""}`;
}

export const advice = ({ move }: Mark): string => `Expert would have ${instead(move)}.`;
