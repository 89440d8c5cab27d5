// What this page knows of one room, and how each message changes that.
import type { Outage } from "../platform/net/link";
import type {
  Event,
  GameView,
  Message,
  PatchUpdate,
  Error as Refusal,
  Removed,
  RoomView,
  Said,
  Update,
} from "../protocol";
import type { Move } from "../types";
import { whole } from "./patches";

export type Health = "connecting" | "live" | "reconnecting" | "blocked" | "unavailable";

export interface RoomState {
  health: Health;
  /** The code with which the server closed the socket for good. */
  ending: number | null;
  /** How often the server has hung up over a fault of its own since the room last changed. */
  faults: number;
  version: number;
  room: RoomView | null;
  /** Null in the lobby. */
  game: GameView | null;
  /** The current round's game events, from `dealt` on. */
  events: Event[];
  /** What the latest update brought that happened since this page joined, and is not yet told. */
  news: Event[];
  /** The last lines of table talk, oldest first. */
  talk: Said[];
  /** What the site’s operator wants all players to read. */
  notice: string | null;
  /** When the turn's clock or the wait for the next deal runs out, by `performance.now()`. */
  deadline: number | null;
  /** How this person lost their place, until they ask for another. */
  removal: Removed | null;
  /** The move that the server has not yet answered. */
  pending: Move | null;
  /** Whether the pending move has waited for longer than a sound connection takes. */
  overdue: boolean;
}

/** What happens at this end of the socket. */
export type LocalMessage =
  | { t: "moved"; move: Move }
  | { t: "overdue"; move: Move }
  | { t: "down"; why: Outage }
  | { t: "ended"; code: number };

/** What comes from the other end. */
export type Incoming = Message | PatchUpdate;

/** One fault is mended by reconnecting, and is not worth a word. */
export const REPEATED_FAULTS = 2;

const LINES_KEPT = 50;

export const UNJOINED: RoomState = {
  health: "connecting",
  ending: null,
  faults: 0,
  version: 0,
  room: null,
  game: null,
  events: [],
  news: [],
  talk: [],
  notice: null,
  deadline: null,
  removal: null,
  pending: null,
  overdue: false,
};

/** Whether an update was lost before this one, so that only a sync can mend the state. */
export const followsGap = (state: RoomState, message: Incoming): boolean =>
  message.t === "update" && !("sync" in message && message.sync) && message.v !== state.version + 1;

/** `now` is when the message came, by `performance.now()`. */
export function reduce(state: RoomState, message: Incoming | LocalMessage, now = 0): RoomState {
  switch (message.t) {
    case "update":
      return updated(state, whole(message, state), now);
    case "error":
      return refused(state, message);
    case "waiting":
      return { ...state, health: "unavailable" };
    case "notice":
      return { ...state, notice: message.text };
    case "moved":
      return { ...state, pending: message.move, overdue: false };
    case "overdue":
      return { ...state, overdue: state.overdue || message.move === state.pending };
    case "down":
      return down(state, message.why);
    case "ended":
      return { ...state, ending: message.code };
    default:
      return state;
  }
}

function updated(state: RoomState, update: Update, now: number): RoomState {
  const { game, sync } = update;
  const room = update.room ?? state.room;
  const removal = update.events.find(
    (event): event is Removed => event.e === "removed" && event.person === room?.person,
  );
  const known = game?.round === state.game?.round ? state.events : [];
  // A sync carries the whole round again.
  const [earlier, told] = sync ? [[], known.length] : [known, 0];
  return {
    ...state,
    health: "live",
    faults: sync ? state.faults : 0,
    version: update.v,
    room,
    removal: room?.you === null && !room.waiting ? (removal ?? state.removal) : null,
    game,
    events: [...earlier, ...update.events.filter(isOfTheGame)],
    news: state.room ? update.events.slice(told) : [],
    talk: talkAfter(state.talk, update),
    deadline: typeof game?.clock_ms === "number" ? now + game.clock_ms : null,
    pending: state.pending?.step === game?.step ? state.pending : null,
  };
}

function talkAfter(known: Said[], { sync, talk = [], events }: Update): Said[] {
  if (sync) return talk;
  const said = events.filter((event) => event.e === "said");
  return said.length ? [...known, ...said].slice(-LINES_KEPT) : known;
}

/** The others are about people, and a sync does not repeat them. */
const isOfTheGame = (event: Event) => !("name" in event);

/** A move that may be what the server trips over is not sent for ever. */
function down(state: RoomState, why: Outage): RoomState {
  const faults = state.faults + Number(why === "fault");
  const pending = why === "fault" && faults >= REPEATED_FAULTS ? null : state.pending;
  const health = why === "blocked" ? "blocked" : "reconnecting";
  return { ...state, health, faults, pending, notice: null }; // The next hello brings any notice.
}

/** A move that could not be stored stays pending, as the next sync sends it again. */
const refused = (state: RoomState, { code }: Refusal): RoomState =>
  code === "unavailable" ? { ...state, health: "unavailable" } : { ...state, pending: null };
