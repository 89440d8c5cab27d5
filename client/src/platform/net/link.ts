import { decode, encode } from "@msgpack/msgpack";
import type { Command, Hello, Message, PatchUpdate } from "../../protocol";
import { recognised, timesShutOut } from "../device/identity";
import { address } from "../router";

const CONNECT_MS = 8000;
const QUIET_MS = 15_000;
const ANSWER_MS = 5000;
const PROBE_MS = 1200;
const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 8000;

const SERVER_FAULT = 1011;
const SIGNED_OUT = 4401;

/** `blocked`: HTTP gets through but sockets do not. `fault`: the server hung up over its own. */
export type Outage = "dropped" | "blocked" | "fault";

export interface Listener {
  hello(): Hello;
  message(message: Message | PatchUpdate): void;
  /** The link is down and will be tried again. */
  down(why: Outage): void;
  /** The server closed the link for good. */
  ended(code: number): void;
}

/** What carries a room's frames. */
export type Connection = Pick<Link, "send" | "ask" | "retry" | "close">;

const isFinal = (code: number) => code === 1000 || code === 1009 || (code >= 4400 && code < 4500);

/** A room's socket, kept alive. A dead link may never fire `close`, so silence counts as one. */
export class Link {
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  private faults = 0;
  private refusedUpgrades = 0;
  private readonly life = new AbortController();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.life;
    document.addEventListener("visibilitychange", () => document.hidden || this.probe(), {
      signal,
    });
    addEventListener("online", () => this.probe(), { signal });
    this.connect();
  }

  /** Whether the command left; not whether it arrived. */
  send(command: Command): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(encode(command, { ignoreUndefined: true }));
    return true;
  }

  /** Sends a command that is always answered, and starts afresh if it is not. */
  ask(command: Command, withinMs = ANSWER_MS): void {
    if (this.send(command)) this.after(withinMs, () => this.retry());
  }

  /** Drops the socket and connects again, which brings a sync. */
  retry(why: Outage = this.refusedUpgrades >= 2 ? "blocked" : "dropped"): void {
    this.hangUp();
    this.listener.down(why);
    // A fault may follow a good sync, so that a message is no sign of recovery.
    if (why === "fault") this.failures = this.faults++;
    const ceiling = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Jitter keeps a room's phones from all knocking at once.
    this.after(ceiling * (0.25 + Math.random() * 0.75), () => this.connect());
  }

  close(): void {
    this.life.abort();
    this.hangUp();
  }

  private probe(): void {
    this.failures = 0;
    if (this.socket?.readyState === WebSocket.OPEN) this.ask({ t: "ping" }, PROBE_MS);
    else this.connect();
  }

  private connect(): void {
    this.hangUp();
    const { signal } = this.life;
    recognised().then(
      () => signal.aborted || this.open(),
      () => signal.aborted || this.retry(),
    );
  }

  private open(): void {
    this.hangUp();
    const socket = new WebSocket(address(`ws/${this.code}`).href.replace(/^http/, "ws"));
    let opened = false;
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      opened = true;
      this.refusedUpgrades = 0;
      this.send(this.listener.hello());
    };
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.after(QUIET_MS, () => this.ask({ t: "ping" }));
      this.listener.message(decode(data) as Message);
    };
    const lost = () => {
      if (!opened) this.checkHttp();
      this.retry();
    };
    socket.onclose = ({ code }) => {
      if (code === SERVER_FAULT) return this.retry("fault");
      if (!isFinal(code)) return lost();
      if (code === SIGNED_OUT) timesShutOut.value++;
      this.close();
      this.listener.ended(code);
    };
    this.after(CONNECT_MS, lost);
  }

  private async checkHttp(): Promise<void> {
    const ready = await fetch(address("readyz")).catch(() => null);
    this.refusedUpgrades = ready?.ok ? this.refusedUpgrades + 1 : 0;
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
