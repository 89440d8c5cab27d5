import { beforeEach, expect, test, vi } from "vitest";
import type { KeptGame } from "./openGame";

vi.stubGlobal("addEventListener", () => {});

let device: typeof import("./openGame");
beforeEach(async () => {
  vi.resetModules();
  device = await import("./openGame");
});

const solo = (code: string, more: Partial<KeptGame> = {}) =>
  device.keepGame({
    code,
    about: { kind: "solo", level: "easy", opponents: 1 },
    finished: false,
    ...more,
  });
const codes = (games: { value: KeptGame[] }) => games.value.map(({ code }) => code).join("");

test("a replaced game is set aside, unless nothing is lost with it", () => {
  solo("A");
  solo("B", { untouched: true });
  solo("C", { finished: true });
  solo("D");
  expect([codes(device.unfinishedGames), codes(device.setAside)]).toEqual(["D", "A"]);
  solo("A");
  expect([codes(device.unfinishedGames), codes(device.setAside)]).toEqual(["A", "D"]);
});

test("the last five are kept", () => {
  for (const code of "ABCDEFG") solo(code);
  device.forgetGame("D");
  expect(codes(device.setAside)).toBe("FECB");
});

test("a table of friends leaves the solo game be, unless it was that game", () => {
  const about = { kind: "shared", people: [] } satisfies KeptGame["about"];
  solo("A");
  device.keepGame({ code: "B", about, finished: false });
  expect(codes(device.unfinishedGames)).toBe("BA");
  device.keepGame({ code: "A", about, finished: false });
  expect(device.soloUnderWay.value).toBeNull();
});
