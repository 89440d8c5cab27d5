import { expect, test, vi } from "vitest";
import { handlePush, type WorkerScope } from "./pushWorker";

const TABLE = "https://cards.test/eights/r/K7M2QX";

function workerWith(...pages: { url: string; focused: boolean }[]) {
  const hearers = new Map<string, (event: object) => void>();
  const [close, focus, openWindow, showNotification] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()];
  const subscribe = vi.fn().mockResolvedValue({ toJSON: () => ({ endpoint: "made" }) });
  handlePush({
    registration: {
      pushManager: { subscribe },
      scope: "https://cards.test/eights/",
      showNotification,
      getNotifications: async () => [{ data: TABLE, close }],
    },
    clients: { matchAll: async () => pages.map((page) => ({ ...page, focus })), openWindow },
    addEventListener: (kind: string, hear: (event: object) => void) => hearers.set(kind, hear),
  } as WorkerScope);
  const fire = (kind: string, event: object) =>
    new Promise((waitUntil) => hearers.get(kind)?.({ ...event, waitUntil }));
  const message = { code: "K7M2QX", title: "Du bist dran", body: "Mau-Mau" };
  const push = () => fire("push", { data: { json: () => message } });
  const click = () => fire("notificationclick", { notification: { data: TABLE, close } });
  return { fire, subscribe, push, click, close, focus, openWindow, showNotification };
}

test("a message is shown in its own words, and a tap opens its table", async () => {
  const worker = workerWith({ url: `${TABLE}/replay/1`, focused: true });
  await worker.push();
  const shown = expect.objectContaining({ body: "Mau-Mau", tag: "K7M2QX", data: TABLE });
  expect(worker.showNotification).toHaveBeenCalledWith("Du bist dran", shown);
  expect(worker.close).not.toHaveBeenCalled();
  await worker.click();
  expect(worker.openWindow).toHaveBeenCalledWith(TABLE);
});

test.each([
  [{ toJSON: () => ({ endpoint: "given" }) }, "given"],
  [null, "made"],
])(
  "a changed subscription reaches the server, with its words",
  async (newSubscription, endpoint) => {
    const fetch = vi.fn(async () => Response.json({ token: "ann", key: "site" }));
    vi.stubGlobal("fetch", fetch);
    vi.stubGlobal("caches", { match: async () => Response.json({ title: "Du bist dran" }) });
    const worker = workerWith();
    await worker.fire("pushsubscriptionchange", { newSubscription });
    vi.unstubAllGlobals();
    expect(fetch).toHaveBeenLastCalledWith("https://cards.test/eights/api/me/push", {
      method: "PUT",
      headers: { Authorization: "Bearer ann" },
      body: JSON.stringify({ endpoint, title: "Du bist dran" }),
    });
    const wishes = newSubscription
      ? []
      : [[{ userVisibleOnly: true, applicationServerKey: "site" }]];
    expect(worker.subscribe.mock.calls).toEqual(wishes);
  },
);

test("somebody who is looking at the table is not disturbed, and gets no second tab", async () => {
  const worker = workerWith({ url: TABLE, focused: true });
  await worker.push();
  expect(worker.close).toHaveBeenCalled();
  await worker.click();
  expect([worker.focus.mock.calls.length, worker.openWindow.mock.calls.length]).toEqual([1, 0]);
});
