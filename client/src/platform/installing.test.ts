import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { serviceWorker } from "./installing";

vi.mock("./net/upgrade", () => ({ build: "next" }));
vi.mock("./router", () => ({ address: (path: string) => path }));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

function upgrade() {
  const next = Object.assign(new EventTarget(), { state: "installing" });
  const registration = { active: {}, installing: next };
  vi.stubGlobal("navigator", { serviceWorker: { register: async () => registration } });
  const answered = vi.fn();
  serviceWorker().then(answered);
  async function reach(state: string) {
    await vi.advanceTimersByTimeAsync(0);
    next.state = state;
    next.dispatchEvent(new Event("statechange"));
    await vi.advanceTimersByTimeAsync(0);
  }
  return { registration, answered, reach };
}

test.each(["activated", "redundant"])("a caller waits until a new worker is %s", async (end) => {
  const { registration, answered, reach } = upgrade();
  await reach("installed");
  await reach("activating");
  expect(answered).not.toHaveBeenCalled();
  await reach(end);
  expect(answered).toHaveBeenCalledWith(registration);
});

test("a change of worker that is put off holds nobody for long", async () => {
  const { registration, answered, reach } = upgrade();
  await reach("installed");
  await vi.advanceTimersByTimeAsync(10_000);
  expect(answered).toHaveBeenCalledWith(registration);
});
