import { expect, test, vi } from "vitest";
import released from "../../../../tests/browser/devices/version_1.json";
import { PRESETS } from "../../protocol";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("localStorage", {
  getItem: (key: string) => JSON.stringify(released[key.replace("crazy-eights:", "") as "setup"]),
});
const { roomSettings, setup } = await import("../../platform/device/setup");
const { planOf, setupFor } = await import("./plan");

test("a setup stored by the first release opens whole", () => {
  const { rules, ...others } = released.setup.data;
  expect(setup.value).toEqual({ ...others, rules: { ...PRESETS.classic, ...rules } });
});

test.each([
  ["round", "classic", null],
  ["match", "one_draw", 100],
  ["match", "free_draw", "by_seats"],
  ["match", "countdown", null],
] as const)("a %s of %s shows the points that are dealt", (mode, preset, target) => {
  const chosen = { ...setup.value, mode, preset, rules: PRESETS[preset] };
  expect(planOf(chosen).rules.target).toBe(target);
  expect(roomSettings(chosen).rules?.target).toBe(target);
});

test("choosing one round keeps the target for the next match", () => {
  const plan = planOf(setup.value);
  const after = setupFor({ ...plan, rules: { ...plan.rules, target: null } }, setup.value);
  expect([after.mode, after.rules.target]).toEqual(["round", 200]);
});
