// The service worker. Scripts and styles come from its cache, as their names change with their
// contents. The page that names them comes from the server whenever that answers, so an upgrade
// cannot leave a stale client. When it does not, the page is the offline pack's, or How to play.
import { APP_PAGE, MANUAL_PAGE, wholePack } from "../platform/offline/pack";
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
const PATIENCE_WITH_PACK_MS = 2500;
const MANUALS = /^(how-to-play|guide)\b/;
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

const cached = (request: Request | string, cacheName?: string) =>
  caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);

const offlinePage = () => cached(OFFLINE_PAGE, CACHE);

/** The engine's files are kept only in a pack, which the page fills. */
const engineFile = async (request: Request) => (await cached(request)) ?? fetch(request);

async function asset(event: WorkerEvent): Promise<Response> {
  const kept = await cached(event.request);
  if (kept) return kept;
  const response = await fetch(event.request);
  const copy = response.clone();
  const keep = async () => (await caches.open(CACHE)).put(event.request, copy);
  // With storage full, the file is only not kept.
  if (copy.ok) event.waitUntil(keep().catch(() => {}));
  return response;
}

/** Null unless all of it comes, and is no proxy's word that the server is down. */
async function whole(asked: Promise<Response>): Promise<Response | null> {
  const response = await asked;
  await response.clone().blob();
  return response.status < 500 ? response : null;
}

async function page(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request);
  const coming = whole(fresh).catch(() => null);
  const pack = await wholePack(scope);
  const patienceMs = pack ? PATIENCE_WITH_PACK_MS : PATIENCE_MS;
  const late = new Promise<null>((done) => setTimeout(done, patienceMs, null));
  return (
    (await Promise.race([coming, late])) ??
    (pack && (await cached(MANUALS.test(path) ? MANUAL_PAGE : APP_PAGE, pack.cache))) ??
    (await offlinePage()) ??
    fresh
  );
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderCaches()));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length);
  if (path.startsWith("assets/")) event.respondWith(asset(event));
  else if (path.startsWith("engine/")) event.respondWith(engineFile(event.request));
  else if (mode === "navigate" && !NOT_THE_GAME.test(path))
    event.respondWith(page(event.request, path));
});
handlePush(self);
