import { describe, expect, test } from "vitest";
import type { Event, GameView, Error as Refusal, RoomView, Update } from "../protocol";
import { followsGap, reduce, UNJOINED } from "./state";

const room = { code: "K7M2QX" } as RoomView;
const game = (more: Partial<GameView> = {}) => ({ round: 1, step: 1, ...more }) as GameView;
const passed = (seat: number) => ({ e: "passed", seat }) as Event;
const update = (more: Partial<Update>) =>
  ({ t: "update", v: 2, sync: false, game: game(), events: [], ...more }) as Update;
const refusal = (code: Refusal["code"]) => ({ t: "error", code, message: "" }) as Refusal;

const FAULT = { t: "down", why: "fault" } as const;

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

  test.each(["reacted", "left", "paused"])("%s is news, but no part of the round", (e) => {
    const events = [{ e, name: "Ann" } as Event];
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

  test("is overdue only by its own timer", () => {
    const late = reduce(moved, { t: "overdue", move });
    expect(late.overdue).toBe(true);
    const next = reduce(late, { t: "moved", move: { t: "pass", step: 2 } });
    expect(reduce(next, { t: "overdue", move }).overdue).toBe(false);
  });

  test("is given up when the server keeps tripping, until the room changes again", () => {
    const twice = [FAULT, update({ sync: true }), FAULT].reduce(
      (state, each) => reduce(state, each),
      moved,
    );
    expect(twice).toMatchObject({ pending: null, faults: 2 });
    expect(reduce(twice, update({})).faults).toBe(0);
  });

  test("is dropped when refused", () => {
    expect(reduce(moved, refusal("stale"))).toMatchObject({ pending: null, health: "live" });
  });

  test.each([
    [refusal("unavailable"), "unavailable"],
    [{ t: "down", why: "dropped" } as const, "reconnecting"],
    [{ t: "down", why: "blocked" } as const, "blocked"],
    [FAULT, "reconnecting"],
  ])("outlasts %o", (message, health) => {
    expect(reduce(moved, message)).toMatchObject({ pending: move, health });
  });
});

test("the clock runs from when the update came", () => {
  const timed = reduce(joined, update({ game: game({ clock_ms: 5000 }) }), 100);
  expect(timed.deadline).toBe(5100);
  expect(reduce(timed, update({}), 200).deadline).toBeNull();
});

test("a removal is remembered until the person asks for a seat", () => {
  const watching = { ...room, person: 2, you: null };
  const removed = (person: number) => ({ e: "removed", person, name: "" }) as Event;
  const after = (person: number) =>
    reduce(joined, update({ room: watching, events: [removed(person)] }));
  expect(after(1).removal).toBeNull();
  expect(reduce(after(2), update({})).removal).toEqual(removed(2));
  expect(reduce(after(2), update({ room: { ...watching, waiting: true } })).removal).toBeNull();
});

describe("a compact update", () => {
  const ann = { name: "Ann", bot: null, ready: false, face: "fox" };
  const table = { ...room, host: 0, paused_by: "Ann", seats: [ann, ann] } as RoomView;
  const turn = game({ turn: 0, drawn: 2, stock: 9 });
  const before = reduce(UNJOINED, update({ v: 1, sync: true, room: table, game: turn }));
  const after = (more: object) =>
    reduce(before, { t: "update", v: 2, events: [], patch: {}, ...more });

  test("overwrites the game's fields, and leaves out those that went", () => {
    const next = after({ patch: { step: 2, turn: null, drawn: null } });
    expect(next.game).toStrictEqual({ round: 1, step: 2, turn: null, stock: 9 });
    expect(next.room).toBe(table);
    expect(before.game).toBe(turn);
  });

  test("patches the room and each seat", () => {
    const room_patch = { host: null, paused_by: null };
    const seat_patches = [{}, { ready: true, face: null }];
    expect(after({ room_patch, seat_patches }).room).toStrictEqual({
      ...room,
      host: null,
      seats: [ann, { name: "Ann", bot: null, ready: true }],
    });
  });

  test("may replace the seats whole", () => {
    expect(after({ room_patch: { seats: [null, ann] } }).room?.seats).toEqual([null, ann]);
  });
});
