// The room that this page is in. All else here is a view of it, and so has nothing to reset.
import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../platform/language/words";
import type { Command } from "../protocol";
import type { Move } from "../types";
import { type Hearer, type Joining, OpenRoom } from "./OpenRoom";
import { REPEATED_FAULTS, type RoomState, UNJOINED } from "./state";

const current = signal<OpenRoom | null>(null);

/** Keeps a room open for as long as the component is shown. */
export function useRoom(code: string, joining: Joining): void {
  // A layout effect's cleanup is immediate, so the next screen never sees this room.
  useLayoutEffect(() => {
    const opened = new OpenRoom(code, joining);
    current.value = opened;
    return () => {
      opened.close();
      if (current.peek() === opened) current.value = null;
    };
  }, [code, joining.tv]);
}

/** Listens while the component is shown. `begin` makes a fresh hearer for each room. */
export function useHearer(begin: () => Hearer): void {
  useLayoutEffect(() => effect(() => current.value?.listen(untracked(begin))), []);
}

/** A value that each open room has its own of, such as a raised card. It goes with the room. */
export function roomSignal<Value>(fresh: Value): { value: Value } {
  const signals = new WeakMap<OpenRoom, Signal<Value>>();
  function own(): Signal<Value> {
    const opened = current.value;
    const found = (opened && signals.get(opened)) ?? signal(fresh);
    if (opened) signals.set(opened, found);
    return found;
  }
  return {
    get value() {
      return own().value;
    },
    set value(next) {
      untracked(own).value = next;
    },
  };
}

export const send = (command: Exclude<Command, Move>): void => current.peek()?.send(command);
export const sendMove = (move: Move): void => current.peek()?.sendMove(move);
export const rename = (): void => current.peek()?.rename();

const view = <Field extends keyof RoomState>(field: Field) =>
  computed(() => (current.value?.state ?? UNJOINED)[field]);

export const health = view("health");
export const ending = view("ending");
export const room = view("room");
export const game = view("game");
export const events = view("events");
export const talk = view("talk");
export const notice = view("notice");
export const deadline = view("deadline");
export const removal = view("removal");
export const pending = view("pending");
const overdue = view("overdue");
const faults = view("faults");

/** Whether a move has been made that the server is slow to answer, or cannot be sent. */
export const unanswered = computed(
  () => !!pending.value && (overdue.value || health.value !== "live"),
);
export const serverIsFaulty = computed(() => faults.value >= REPEATED_FAULTS);

export const you = computed(() => room.value?.you ?? null);
/** A host may have no seat. */
export const isHost = computed(() => !!room.value?.hosting);
export const kind = computed(() => room.value?.kind ?? null);
/** Whether several people share this device, so that `you` is whoever has it, or nobody. */
export const together = computed(() => kind.value === "together");
/** Whether the room is of a kind that takes no guests. */
export const alone = computed(() =>
  ["solo", "together", "daily", "lesson", "practice", "puzzle"].includes(kind.value ?? ""),
);
/** Whether this person holds cards in a quick match, which they would lose by going elsewhere. */
export const inPublicMatch = computed(
  () =>
    kind.value === "public" &&
    you.value !== null &&
    game.value?.phase === "playing" &&
    !game.value.out?.includes(you.value),
);

/** "You", or the name at that seat. It is a label: a sentence about "you" is another sentence. */
export function seatName(seat: number): string {
  return seat === you.value ? t("You") : (room.value?.seats[seat]?.name ?? t("Nobody"));
}
