import { batch, signal } from "@preact/signals";
import {
  generation,
  onlyWatching,
  playerFace,
  playerName,
  token,
} from "../platform/device/identity";
import { t } from "../platform/language/words";
import { connect } from "../platform/net/connect";
import { explain } from "../platform/net/failure";
import type { Connection } from "../platform/net/link";
import { isOfflineCode } from "../platform/net/reach";
import { reloadFor } from "../platform/net/upgrade";
import { toast } from "../platform/notices/notices";
import type { Command, Event, Message } from "../protocol";
import type { Move } from "../types";
import { whole } from "./patches";
import {
  followsGap,
  type Incoming,
  type LocalMessage,
  type RoomState,
  reduce,
  UNJOINED,
} from "./state";

const OVERDUE_MS = 700;

export type Hearer = (message: Message, news: Event[]) => void;

export interface Joining {
  tv?: boolean;
  /** Something other than a room that speaks the same frames. */
  via?: typeof connect;
}

/** A room for as long as this page is in it: its socket, its state and who listens to it. */
export class OpenRoom {
  private readonly held = signal(UNJOINED);
  private readonly hearers = new Set<Hearer>();
  private readonly link: Connection;

  constructor(code: string, { tv = false, via = connect }: Joining) {
    this.link = via(code, {
      hello: () => ({ t: "hello", protocol: 1, compact: true, ...introduction(code, tv) }),
      message: (message) => this.receive(message),
      down: (why) => this.apply({ t: "down", why }),
      ended: (code) => this.apply({ t: "ended", code }),
    });
  }

  get state(): RoomState {
    return this.held.value;
  }

  /** Hears each message once the state holds it and before it is drawn. Returns how to stop. */
  listen(hearer: Hearer): () => void {
    this.hearers.add(hearer);
    return () => this.hearers.delete(hearer);
  }

  /** Sends anything but a move. A refusal is shown as a toast. */
  send(command: Exclude<Command, Move>): void {
    if (this.held.peek().health !== "live" || !this.link.send(command)) {
      toast(t("Not connected just now. Try again in a moment."));
    }
  }

  /** Sends a move, and again after each sync until it is answered. Its `step` makes that safe. */
  sendMove(move: Move): void {
    if (this.held.peek().pending) return;
    this.apply({ t: "moved", move });
    this.link.ask(move);
    setTimeout(() => this.apply({ t: "overdue", move }), OVERDUE_MS);
  }

  /** Tells the table this device's name and face. If the link is down, the next hello does. */
  rename(): void {
    this.link.send({ t: "rename", ...looks() });
  }

  close(): void {
    this.link.close();
  }

  private apply(message: Message | LocalMessage): void {
    this.held.value = reduce(this.held.peek(), message, performance.now());
  }

  private receive(incoming: Incoming): void {
    if (followsGap(this.state, incoming)) {
      this.link.retry();
      return;
    }
    const message = incoming.t === "update" ? whole(incoming, this.state) : incoming;
    batch(() => {
      this.apply(message);
      const { pending, news } = this.state;
      if (message.t === "update") {
        if (message.sync && pending) this.link.ask(pending);
        if (message.build) reloadFor(message.build);
      }
      if (message.t === "error" && !["stale", "unavailable"].includes(message.code)) {
        explain(message).then(toast);
      }
      for (const hearer of this.hearers) hearer(message, message.t === "update" ? news : []);
    });
  }
}

const looks = () => ({ name: playerName.value, face: playerFace.value || undefined });

/** A screen is sent no hand, even on a player's own device. */
function introduction(code: string, tv: boolean) {
  // The engine checks no token, and one made while the server is away could replace the real one.
  const who = {
    token: isOfflineCode(code) ? code.repeat(3) : token(),
    generation: generation.peek(),
  };
  return tv
    ? { ...who, name: "TV", watch: true, screen: true }
    : { ...who, ...looks(), watch: onlyWatching.value === code };
}
