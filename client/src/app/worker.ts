// The service worker. Scripts and styles come from its cache, as their names change with their
// contents. The page that names them never does, so an upgrade cannot leave a stale client.
import { handlePush, type WorkerScope } from "../platform/profile/pushWorker";

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: WorkerScope & {
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    kind: "install" | "activate" | "fetch",
    hear: (event: WorkerEvent) => void,
  ): void;
};

/** A signal too weak to bring the page in this time is as good as none. */
const PATIENCE_MS = 10_000;
/** Downloads, and pages that ask for a password, are left to the browser. */
const NOT_THE_GAME = /^(api|admin|metrics|healthz|readyz)\b/;

const { scope } = self.registration;
// Two games may share an origin, under different prefixes.
const OURS = `${scope} `;
const CACHE = OURS + location.search;
const OFFLINE_PAGE = `offline${location.search}`;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.add(OFFLINE_PAGE);
  const page = (await (await offlinePage())?.text()) ?? "";
  await cache.addAll([...new Set(page.match(/assets\/[\w.-]+/g))]);
  await self.skipWaiting();
}

async function dropOlderCaches(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

const cached = (request: Request | string) =>
  caches.match(request, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

const offlinePage = () => cached(OFFLINE_PAGE);

async function asset(event: WorkerEvent): Promise<Response> {
  const kept = await cached(event.request);
  if (kept) return kept;
  const response = await fetch(event.request);
  const copy = response.clone();
  if (copy.ok) event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  return response;
}

async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const answer = await Promise.race([
    fresh.catch(() => null),
    new Promise<null>((late) => setTimeout(late, PATIENCE_MS, null)),
  ]);
  return answer ?? (await offlinePage()) ?? fresh;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderCaches()));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length);
  if (path.startsWith("assets/")) event.respondWith(asset(event));
  else if (mode === "navigate" && !NOT_THE_GAME.test(path)) event.respondWith(page(event.request));
});
handlePush(self);
