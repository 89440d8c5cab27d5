import { describe, expect, test } from "vitest";
import type { Event, GameView, Error as Refusal, RoomView, Update } from "../protocol";
import { followsGap, type RoomState, reduce, UNJOINED } from "./state";

const room = { code: "K7M2QX" } as RoomView;
const game = (more: Partial<GameView> = {}) => ({ round: 1, step: 1, ...more }) as GameView;
const passed = (seat: number) => ({ e: "passed", seat }) as Event;
const update = (more: Partial<Update>) =>
  ({ t: "update", v: 2, sync: false, game: game(), events: [], ...more }) as Update;
const refusal = (code: Refusal["code"]) => ({ t: "error", code, message: "" }) as Refusal;

const joined = reduce(UNJOINED, update({ v: 1, sync: true, room, events: [passed(0)] }));

describe("events", () => {
  test("what happened before joining is kept, but is no news", () => {
    expect(joined).toMatchObject({ health: "live", room, events: [passed(0)], news: [] });
  });

  test("an update adds its events, and keeps the room that it does not repeat", () => {
    const next = reduce(joined, update({ events: [passed(1)] }));
    expect(next).toMatchObject({ room, events: [passed(0), passed(1)], news: [passed(1)] });
    expect(joined.events).toEqual([passed(0)]);
  });

  test("a sync tells only what was missed", () => {
    const events = [passed(0), passed(1)];
    const next = reduce(joined, update({ sync: true, events }));
    expect(next).toMatchObject({ events, news: [passed(1)] });
  });

  test.each([true, false])("a new round starts afresh (sync: %s)", (sync) => {
    const events = [passed(2)];
    const next = reduce(joined, update({ sync, game: game({ round: 2 }), events }));
    expect(next).toMatchObject({ events, news: events });
  });

  test("a reaction is news, but no part of the round", () => {
    const events = [{ e: "reacted" } as Event];
    expect(reduce(joined, update({ events }))).toMatchObject({ events: [passed(0)], news: events });
  });

  test("only a sync may skip a version", () => {
    expect(followsGap(joined, update({ v: 2 }))).toBe(false);
    expect(followsGap(joined, update({ v: 3 }))).toBe(true);
    expect(followsGap(joined, update({ v: 3, sync: true }))).toBe(false);
  });
});

describe("a move", () => {
  const move = { t: "draw", step: 1 } as const;
  const moved = reduce(joined, { t: "moved", move });

  test("is pending until the game takes a step", () => {
    expect(reduce(moved, update({})).pending).toBe(move);
    expect(reduce(moved, update({ game: game({ step: 2 }) })).pending).toBeNull();
  });

  test("is dropped when refused", () => {
    expect(reduce(moved, refusal("stale"))).toMatchObject({ pending: null, health: "live" });
  });

  test.each([
    [refusal("unavailable"), "unavailable"],
    [{ t: "down", blocked: false } as const, "reconnecting"],
    [{ t: "down", blocked: true } as const, "blocked"],
  ])("outlasts %o", (message, health) => {
    expect(reduce(moved, message)).toMatchObject({ pending: move, health });
  });
});

test("the clock runs from when the update came", () => {
  const timed = reduce(joined, update({ game: game({ clock_ms: 5000 }) }), 100);
  expect(timed.deadline).toBe(5100);
  expect(reduce(timed, update({}), 200).deadline).toBeNull();
});

test("the lobby is skipped before the first deal only", () => {
  const eager: RoomState = { ...UNJOINED, dealAtOnce: true };
  const lobby = update({ game: null });
  expect(reduce(eager, lobby).dealAtOnce).toBe(true);
  expect(reduce(reduce(eager, update({})), lobby).dealAtOnce).toBe(false);
});
