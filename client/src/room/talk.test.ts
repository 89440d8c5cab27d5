import { expect, test } from "vitest";
import type { Said, Update } from "../protocol";
import { reduce, UNJOINED } from "./state";

const said = (text: string): Said => ({ e: "said", person: 1, name: "Bob", seat: 1, text });
const update = (more: Partial<Update>): Update => ({
  t: "update",
  v: 1,
  events: [],
  game: null,
  ...more,
});

test("lines add up, are no game events, and a sync replaces them", () => {
  const joined = reduce(UNJOINED, update({ sync: true, talk: [said("One")] }));
  const later = reduce(joined, update({ events: [said("Two")] }));
  expect([later.talk, later.events]).toEqual([[said("One"), said("Two")], []]);
  expect(reduce(later, update({})).talk).toBe(later.talk);
  expect(reduce(later, update({ sync: true })).talk).toEqual([]);
});

test("a notice stays until it is taken down", () => {
  const shown = reduce(reduce(UNJOINED, { t: "notice", text: "Back soon" }), update({}));
  expect(shown.notice).toBe("Back soon");
  expect(reduce(shown, { t: "notice", text: null }).notice).toBeNull();
});
