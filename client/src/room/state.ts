// What this page knows of one room, and how each message changes that.
import type { Event, GameView, Message, Error as Refusal, RoomView, Update } from "../protocol";
import type { Move } from "../types";

export type Health = "connecting" | "live" | "reconnecting" | "blocked" | "unavailable";

export interface RoomState {
  health: Health;
  /** Why the server closed the socket for good. */
  ending: { code: number; reason: string } | null;
  version: number;
  room: RoomView | null;
  /** Null in the lobby. */
  game: GameView | null;
  /** The current round's game events, from `dealt` on. */
  events: Event[];
  /** What the latest update brought that happened since this page joined, and is not yet told. */
  news: Event[];
  /** When the turn's clock or the wait for the next deal runs out, by `performance.now()`. */
  deadline: number | null;
  /** The move that the server has not yet answered. */
  pending: Move | null;
  /** Whether this page is to deal without showing the lobby. It holds until the first deal. */
  dealAtOnce: boolean;
}

/** What happens at this end of the socket. */
export type LocalMessage =
  | { t: "moved"; move: Move }
  | { t: "down"; blocked: boolean }
  | { t: "ended"; code: number; reason: string };

export const UNJOINED: RoomState = {
  health: "connecting",
  ending: null,
  version: 0,
  room: null,
  game: null,
  events: [],
  news: [],
  deadline: null,
  pending: null,
  dealAtOnce: false,
};

/** Whether an update was lost before this one, so that only a sync can mend the state. */
export const followsGap = (state: RoomState, message: Message): boolean =>
  message.t === "update" && !message.sync && message.v !== state.version + 1;

/** `now` is when the message came, by `performance.now()`. */
export function reduce(state: RoomState, message: Message | LocalMessage, now = 0): RoomState {
  switch (message.t) {
    case "update":
      return updated(state, message, now);
    case "error":
      return refused(state, message);
    case "waiting":
      return { ...state, health: "unavailable" };
    case "moved":
      return { ...state, pending: message.move };
    case "down":
      return { ...state, health: message.blocked ? "blocked" : "reconnecting" };
    case "ended":
      return { ...state, ending: { code: message.code, reason: message.reason } };
    default:
      return state;
  }
}

function updated(state: RoomState, update: Update, now: number): RoomState {
  const { game, sync } = update;
  const known = game?.round === state.game?.round ? state.events : [];
  // A sync carries the whole round again.
  const [earlier, told] = sync ? [[], known.length] : [known, 0];
  return {
    ...state,
    health: "live",
    version: update.v,
    room: update.room ?? state.room,
    game,
    events: [...earlier, ...update.events.filter(({ e }) => e !== "reacted")],
    news: state.room ? update.events.slice(told) : [],
    deadline: typeof game?.clock_ms === "number" ? now + game.clock_ms : null,
    pending: state.pending?.step === game?.step ? state.pending : null,
    dealAtOnce: state.dealAtOnce && !game,
  };
}

/** A move that could not be stored stays pending, as the next sync sends it again. */
const refused = (state: RoomState, { code }: Refusal): RoomState =>
  code === "unavailable" ? { ...state, health: "unavailable" } : { ...state, pending: null };
