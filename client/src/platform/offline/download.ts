// Fetches the offline pack, keeps it up to date, and removes it.
import { signal } from "@preact/signals";
import type { OfflinePack } from "../../protocol";
import { serviceWorker } from "../installing";
import { language } from "../language/language";
import { offlinePlay } from "../net/reach";
import { build } from "../net/upgrade";
import { address } from "../router";
import { APP_PAGE, MANUAL_PAGE, type Pack, POINTER, packCache, wholePack } from "./pack";

const SCOPE = address("").href;
const AT_ONCE = 4;
/** A download that brings no byte for this long is given up. */
const STALLED_MS = 20_000;

/** `insecure`: not HTTPS or localhost. `blocked`: no storage or no service worker is allowed. */
export type Obstacle = "insecure" | "blocked" | "full" | "interrupted";

/** From 0 to 1 while a download runs. */
export const progress = signal<number | null>(null);
export const obstacle = signal<Obstacle | null>(isSecureContext ? null : "insecure");

export const packHere = (): Promise<Pack | null> => wholePack(SCOPE);

export const packOnOffer = async (): Promise<OfflinePack> =>
  (await fetched(`api/offline?lang=${language}`)).json();

let running: Promise<void> | null = null;

/** Makes the server's pack the one on this device. What fails is left in `obstacle`. */
export function fetchPack(): Promise<void> {
  running ??= attempt().finally(() => {
    running = progress.value = null;
  });
  return running;
}

export async function removePack(): Promise<void> {
  await alone(() => dropPacks([]));
  offlinePlay.value = "removed";
}

/** So that no tab clears away what another is fetching. */
const alone = (work: () => Promise<void>) => navigator.locks.request(packCache(SCOPE), work);

async function attempt(): Promise<void> {
  if (!isSecureContext) return;
  obstacle.value = null;
  try {
    if (!(await serviceWorker())) throw new DOMException("", "SecurityError");
    await alone(update);
  } catch (error) {
    const { name } = error as Error;
    const isFull = name === "QuotaExceededError";
    obstacle.value = isFull ? "full" : name === "SecurityError" ? "blocked" : "interrupted";
  }
  if (offlinePlay.peek() !== "removed") offlinePlay.value = (await packHere()) ? "ready" : "wanted";
}

async function update(): Promise<void> {
  const [offer, before] = await Promise.all([packOnOffer(), packHere()]);
  if (before?.id === offer.id && before.build === build) return;
  progress.value = 0;
  const page = await fetched("");
  const served = page.headers.get("Build") ?? "";
  const pack: Pack = { ...offer, build: served, cache: packCache(SCOPE, `${served} ${offer.id}`) };
  const text = await page.text();
  // In a rolling upgrade, the page and the list may come from different releases.
  if (!text.match(/assets\/[\w.-]+/g)?.every((file) => pack.files.includes(file))) {
    throw new Error("The page is not of this pack");
  }
  const cache = await caches.open(pack.cache);
  await addFiles(cache, pack);
  const marked = text.replace("<head>", `<head><meta name="pack" content="${language}">`);
  await cache.put(address(APP_PAGE), new Response(marked, page));
  await cache.put(address(MANUAL_PAGE), await fetched(`${MANUAL_PAGE}?lang=${language}`));
  const pointer = await caches.open(packCache(SCOPE));
  await pointer.put(address(POINTER), new Response(JSON.stringify(pack)));
  await dropPacks([packCache(SCOPE), pack.cache]);
}

/** A file's name changes with its contents, so one that is here already is not fetched. */
async function addFiles(cache: Cache, { files, stored_bytes }: Pack): Promise<void> {
  const left = [...files];
  let bytes = 0;
  function count(more: number): void {
    bytes += more;
    progress.value = Math.min(0.99, bytes / stored_bytes);
  }
  async function work(): Promise<void> {
    for (let file = left.pop(); file; file = left.pop()) {
      const url = address(file);
      if (await cache.match(url, { ignoreVary: true })) continue;
      const kept = await caches.match(url, { ignoreVary: true });
      await cache.put(url, kept ?? (await fetched(file, count)));
    }
  }
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** The whole answer, or an error: never a part of one, and never a wait without end. */
async function fetched(path: string, count?: (bytes: number) => void): Promise<Response> {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALLED_MS);
  const response = await fetch(address(path), { signal: stalled.signal });
  const reader = response.ok && response.body?.getReader();
  if (!reader) throw new Error(`${path} was refused`);
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
    parts.push(part.value);
    count?.(part.value.length);
  }
  clearTimeout(timer);
  // The others describe the bytes as they travelled.
  const headers = [...response.headers].filter(([name]) => !/^(vary|content-(enc|len))/.test(name));
  return new Response(new Blob(parts), { headers });
}

async function dropPacks(kept: string[]): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(packCache(SCOPE)) && !kept.includes(name)) await caches.delete(name);
  }
}
