// The offline pack: all that a game needs with no server, in a cache of its own. A pointer names
// the last whole one, so a download that stops half way changes nothing. The service worker reads
// it too, so this file needs no page.
import type { OfflinePack } from "../../protocol";

export interface Pack extends OfflinePack {
  cache: string;
  build: string;
}

/** Two games may share an origin, under different prefixes. */
export const packCache = (scope: string, name = ""): string => `${scope}pack ${name}`;

export const POINTER = "whole";
export const APP_PAGE = "app";
export const MANUAL_PAGE = "how-to-play";

/** Null too where the browser allows no cache. */
export async function wholePack(scope: string): Promise<Pack | null> {
  try {
    const pointer = await caches.match(scope + POINTER, { cacheName: packCache(scope) });
    const pack: Pack | undefined = await pointer?.json();
    return pack && (await caches.has(pack.cache)) ? pack : null;
  } catch {
    return null;
  }
}
