import * as v from "valibot";
import { expect, test, vi } from "vitest";
import released from "../../../../tests/browser/devices/version_1.json";
import { PRESETS } from "../../protocol";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("localStorage", {
  getItem: (key: string) => JSON.stringify(released[key.replace("crazy-eights:", "") as "setup"]),
});
const { Setup, setup } = await import("./setup");

test("a setup stored by the first release opens whole", () => {
  const { rules, mode, ...others } = released.setup.data;
  expect(setup.value).toMatchObject({ ...others, rules: { ...PRESETS.classic, ...rules } });
});

test.each([
  ["round", "classic", null],
  ["daily", "classic", null],
  ["match", "one_draw", 100],
  ["match", "free_draw", "by_seats"],
] as const)("a %s of %s that was stored is as long as it was", (mode, preset, target) => {
  const read = v.parse(Setup, { mode, preset, rules: PRESETS[preset] });
  expect(read.rules).toEqual({ ...PRESETS[preset], target });
  expect(v.parse(Setup, read)).toEqual(read);
});
