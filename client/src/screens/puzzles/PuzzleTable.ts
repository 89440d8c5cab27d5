import { signal } from "@preact/signals";
import { setup } from "../../platform/device/setup";
import { asFailure } from "../../platform/net/failure";
import { post } from "../../platform/net/http";
import type { Connection, Listener } from "../../platform/net/link";
import { toast } from "../../platform/notices/notices";
import type { Command, PuzzleLine, PuzzleStage, RoomView } from "../../protocol";
import type { Move } from "../../types";

export const askLine = (id: string, moves: Move[] = []): Promise<PuzzleLine> =>
  post(`api/puzzles/${encodeURIComponent(id)}`, { moves });

/** The player's moves so far, and what came of them. */
interface Played {
  moves: Move[];
  line: PuzzleLine;
  before?: Played;
}

const lastStage = ({ line }: Played) => line.stages.at(-1) as PuzzleStage;

/**
 * Stands in for a room's socket, so that a puzzle is played on the real table. A puzzle has no
 * room: each move is sent with all those before it, and so taking one back needs no request.
 */
export class PuzzleTable implements Connection {
  /** `settled`: the others have answered. */
  readonly shown;
  private played: Played;
  private listener: Listener | null = null;
  private version = 0;
  private timer = 0;
  private paceMs = setup.peek().botDelayMs;

  constructor(readonly first: PuzzleLine) {
    this.played = { moves: [], line: first };
    this.shown = signal({ stage: lastStage(this.played), settled: true, moved: false });
  }

  connect(listener: Listener): Connection {
    this.listener = listener;
    queueMicrotask(() => this.retry());
    return this;
  }

  /** Goes back one move, or after a mistake to where it was made. */
  takeBack(): void {
    do this.played = this.played.before ?? this.played;
    while (lastStage(this.played).standing !== "open");
    this.retry();
  }

  send(command: Command): boolean {
    const move = this.played.line.best;
    if (command.t === "hint" && move) this.listener?.message({ t: "hint", move, reason: "" });
    if (command.t === "configure") {
      this.paceMs = command.settings.bot_delay_ms ?? this.paceMs;
      const [{ game }, room] = [this.shown.peek().stage, this.room()];
      this.listener?.message({ t: "update", v: ++this.version, events: [], game, room });
    }
    return true;
  }

  async ask(move: Command): Promise<void> {
    const before = this.played;
    const moves = [...before.moves, move as Move];
    try {
      const line = await askLine(this.first.puzzle.id, moves);
      if (this.played !== before) return;
      this.played = { moves, line, before };
      this.playFrom(before.line.stages.length);
    } catch (failure) {
      // This code gives the card back, and leaves the telling to us.
      this.listener?.message({ t: "error", code: "stale", message: "" });
      toast(asFailure(failure).message);
    }
  }

  retry(): void {
    const events = this.played.line.stages.flatMap((stage) => stage.events);
    this.show({ ...lastStage(this.played), events }, true, true);
  }

  close(): void {
    clearTimeout(this.timer);
    this.listener = null;
  }

  private playFrom(at: number): void {
    const [stage, next] = this.played.line.stages.slice(at);
    if (stage) this.show(stage, !next, false);
    if (next) this.timer = setTimeout(() => this.playFrom(at + 1), this.paceMs);
  }

  private show(stage: PuzzleStage, settled: boolean, sync: boolean): void {
    clearTimeout(this.timer);
    const [{ events, game }, room] = [stage, this.room(settled)];
    this.listener?.message({ t: "update", v: ++this.version, events, game, room, sync });
    this.shown.value = { stage, settled, moved: !!this.played.before };
  }

  private room(settled = this.shown.peek().settled): RoomView {
    const { room, best } = this.played.line;
    const settings = { ...room.settings, bot_delay_ms: this.paceMs };
    return { ...room, settings, hints: !settled || !!best };
  }
}
