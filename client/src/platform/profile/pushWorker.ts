// The service worker's part in notifications. It imports nothing, and has no words of its own.

/** The cache, and the entry in it, where the page leaves a notification's words. */
export const PUSH_WORDS = "push-words";

interface Page {
  url: string;
  focused: boolean;
  focus(): Promise<unknown>;
}

interface Shown {
  data: string;
  close(): void;
}

interface Events {
  push: { data: { json(): { code: string; title: string; body: string } } | null };
  notificationclick: { notification: Shown };
  pushsubscriptionchange: { newSubscription?: PushSubscription | null };
}

/** As much of a service worker's global scope as is used here. */
export interface WorkerScope {
  registration: {
    scope: string;
    pushManager: Pick<PushManager, "subscribe">;
    showNotification(title: string, options: object): Promise<void>;
    getNotifications(filter: { tag: string }): Promise<Shown[]>;
  };
  clients: {
    matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<readonly Page[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Kind extends keyof Events>(
    kind: Kind,
    hear: (event: Events[Kind] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}

export function handlePush(worker: WorkerScope): void {
  const { registration, clients } = worker;

  async function pagesAt(url: string): Promise<Page[]> {
    const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
    return pages.filter((page) => page.url.split(/[?#]/)[0] === url);
  }

  // Safari ends a subscription whose messages show nothing, so one that is not needed is closed.
  async function show(code: string, title: string, body: string): Promise<void> {
    const url = `${registration.scope}r/${code}`;
    const icon = `${registration.scope}icon-192.png`;
    await registration.showNotification(title, {
      body,
      icon,
      tag: code,
      renotify: true,
      data: url,
    });
    if (!(await pagesAt(url)).some((page) => page.focused)) return;
    for (const shown of await registration.getNotifications({ tag: code })) shown.close();
  }

  async function open(url: string): Promise<void> {
    const [page] = await pagesAt(url);
    await (page ? page.focus() : clients.openWindow(url));
  }

  async function ask(method: string, path: string, more?: RequestInit) {
    return (await fetch(`${registration.scope}api/${path}`, { method, ...more })).json();
  }

  /** A worker cannot read the page's storage, so the cookie says whose device this is. */
  async function renew(given?: PushSubscription | null): Promise<void> {
    const { token } = await ask("POST", "restore");
    if (!token) return;
    const { key } = await ask("GET", "push");
    const wish = { userVisibleOnly: true, applicationServerKey: key };
    const subscription = given ?? (await registration.pushManager.subscribe(wish));
    const words = await (await caches.match(registration.scope + PUSH_WORDS))?.json();
    await ask("PUT", "me/push", {
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify({ ...subscription.toJSON(), ...words }),
    });
  }

  worker.addEventListener("pushsubscriptionchange", (event) => {
    event.waitUntil(renew(event.newSubscription));
  });
  worker.addEventListener("push", (event) => {
    const message = event.data?.json();
    if (message) event.waitUntil(show(message.code, message.title, message.body));
  });
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  });
}
