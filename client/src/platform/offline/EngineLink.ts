import { decode, encode } from "@msgpack/msgpack";
import type { Command, Message } from "../../protocol";
import type { Connection, Listener } from "../net/link";
import { offlinePlay, serverAway } from "../net/reach";
import { build, reloadFor } from "../net/upgrade";
import { fetchPack, packHere } from "./download";
import { converse, engine, isRunning, release } from "./engine";
import { type FromEngine, NO_ENGINE, type ToEngine } from "./messages";

const AFTER_FAULT_MS = 1000;

const pack = (command: Command) => encode(command, { ignoreUndefined: true }).slice();

/** A page plays on its own release's engine if it can: by fetching that, or by going back. */
async function matchRelease(): Promise<void> {
  const isOlder = async () => ((await packHere())?.build ?? build) !== build;
  if (isRunning() || !(await isOlder())) return;
  if (!serverAway.peek() && offlinePlay.peek() === "ready") await fetchPack();
  if (serverAway.peek() && (await isOlder())) reloadFor((await packHere())?.build ?? null);
}

/** A room's socket, when the room is on this device. It carries the same frames. */
export class EngineLink implements Connection {
  private worker: Worker | null = null;
  private id = 0;
  private closed = false;

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    matchRelease()
      .then(engine)
      .then(
        (worker) => {
          this.worker = worker;
          this.retry();
        },
        () => listener.ended(NO_ENGINE),
      );
  }

  send(command: Command): boolean {
    this.post({ t: "frame", id: this.id, frame: pack(command) });
    return this.id > 0;
  }

  /** Nothing is lost on the way, so there is no answer to wait for. */
  ask(command: Command): void {
    this.send(command);
  }

  retry(): void {
    if (this.closed) return;
    release(this.id);
    this.id = converse((message) => this.hear(message));
    this.post({ t: "open", id: this.id, code: this.code, hello: pack(this.listener.hello()) });
  }

  close(): void {
    this.closed = true;
    release(this.id);
    this.post({ t: "close", id: this.id });
  }

  private post(message: ToEngine): void {
    this.worker?.postMessage(message);
  }

  private hear(message: FromEngine): void {
    if (message.t === "frame") this.listener.message(decode(message.frame) as Message);
    if (message.t === "closed") this.listener.ended(message.code);
    if (message.t === "failed") {
      this.listener.down("fault");
      setTimeout(() => this.retry(), AFTER_FAULT_MS);
    }
  }
}
