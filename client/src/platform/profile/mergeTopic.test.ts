import { expect, test, vi } from "vitest";
import { PRESETS } from "../../protocol";

vi.stubGlobal("addEventListener", () => {});
const { mergedTopic } = await import("./mergeTopic");
const { preferences } = await import("../device/preferences");
const { setup } = await import("../device/setup");

const merge = (topic: string, agreed: unknown, here: unknown, there: unknown) =>
  mergedTopic(topic, { agreed, here, there, winner: agreed === undefined ? "there" : "here" });

test.each([
  ["a change here", "Ann", "Annie", "Ann", "Annie"],
  ["a change there", "Ann", "Ann", "Annie", "Annie"],
  ["a change in both", "Ann", "Annie", "Anna", "Annie"],
  ["a device that joins", undefined, "Guest", "Ann", "Ann"],
  ["a profile that has expired", "Ann", "Ann", undefined, "Ann"],
  ["a device that has lost it", "Ann", undefined, "Ann", "Ann"],
  ["switching off", true, false, true, false],
  ["two settings", { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 2 }, { a: 2, b: 2 }],
  ["a field that is removed", { a: 1, b: 1 }, { b: 1 }, { a: 1, b: 2 }, { b: 2 }],
  ["lists that first meet", undefined, [{ n: 1 }, 2], [3, { n: 1 }], [3, { n: 1 }, 2]],
  ["adding and removing in both", [1, 2, 3], [2, 3, 4], [1, 3, 5], [3, 5, 4]],
])("%s", (_, agreed, here, there, expected) => {
  expect(merge("topic", agreed, here, there)).toEqual(expected);
});

test("the first switch that each device turns on stays on", () => {
  const on = (switches: object) => ({ ...preferences.value, ...switches });
  const both = merge("preferences", undefined, on({ fourColour: true }), on({ largePrint: true }));
  expect(both).toEqual(on({ fourColour: true, largePrint: true }));
});

const playing = (rules: object, more = {}) => ({
  ...setup.value,
  rules: { ...setup.value.rules, ...rules },
  ...more,
});

test.each([undefined, setup.value])("a rule from each device is kept", (agreed) => {
  const both = merge("setup", agreed, playing({ last_card_call: true }), playing({ jokers: true }));
  expect(both).toEqual(playing({ jokers: true, last_card_call: true }));
});

test("rules that could not be played together are not mixed", () => {
  const cards = playing({ powers: { 7: { wild: true } } });
  expect(merge("setup", setup.value, playing({ action_cards: true }), cards)).toEqual(cards);
  const pesten = playing(PRESETS.pesten, { preset: "pesten" });
  const both = merge("setup", setup.value, playing({ pack: 32 }, { opponents: 1 }), pesten);
  expect(both).toEqual({ ...pesten, opponents: 1 });
});

test("different rules under one name are both kept, and the same rules once", () => {
  const saved = (name: string, at: number, rules = {}) => ({ name, preset: "classic", rules, at });
  const there = [saved("Sunday 2", 2), saved("Sunday", 1, { jokers: true })];
  expect(merge("saved-rules", [], [saved("sunday", 3, { pack: 32 })], there)).toEqual([
    saved("sunday 3", 3, { pack: 32 }),
    ...there,
  ]);
  expect(merge("saved-rules", [], [saved("Sunday", 3, { jokers: true })], there)).toEqual(there);
  const long = "🃏".repeat(20);
  expect(merge("saved-rules", [], [saved(long, 2, { pack: 32 })], [saved(long, 1)])).toEqual([
    saved(`${"🃏".repeat(19)} 2`, 2, { pack: 32 }),
    saved(long, 1),
  ]);
});
