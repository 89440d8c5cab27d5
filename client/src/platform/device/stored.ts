import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { GAMES_DATABASE } from "../offline/names";

const VERSION = 1;
const PREFIX = "crazy-eights:";
const Envelope = v.object({ version: v.number(), data: v.unknown() });
const NOTHING = { version: VERSION, data: undefined };

const slots = new Map<string, Signal<unknown>>();

/** Storage is blocked or full: something that this page knows will be gone with it. */
export const storageFailed = signal(false);

/** Whatever is kept on the device under a name, unchecked. Other tabs share it. */
export function slot(name: string): Signal<unknown> {
  const found = slots.get(name);
  if (found) return found;
  const key = PREFIX + name;
  let known: unknown;
  let fromNewerRelease = false;

  function read(): unknown {
    try {
      const text = localStorage.getItem(key);
      const { version, data } = text ? v.parse(Envelope, JSON.parse(text)) : NOTHING;
      fromNewerRelease = version > VERSION;
      if (!fromNewerRelease) known = data;
    } catch {
      // What this page knows is the best there is.
    }
    return known;
  }

  function write(data: unknown): void {
    if (data === known || fromNewerRelease) return;
    known = data;
    try {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, data }));
    } catch {
      storageFailed.value = true;
    }
  }

  const value = signal(read());
  value.subscribe(write);
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read();
  });
  // A page brought back by the Back button has missed what other tabs stored meanwhile.
  addEventListener("pageshow", (event) => {
    if (event.persisted && !storageFailed.value) value.value = read();
  });
  slots.set(name, value);
  return value;
}

/**
 * A signal that is kept on the device, as `{version, data}`. Where storage is blocked, full or
 * corrupt, it starts as `fresh` and lasts as long as the page.
 * To have it follow the person to their other devices, name it in `profile/topics.ts`.
 */
export function stored<T>(name: string, shape: v.GenericSchema<unknown, T>, fresh: T): Signal<T> {
  const kept = slot(name);
  const value = signal(fresh);
  let known = fresh;
  kept.subscribe((data) => {
    if (data === known) return;
    const parsed = v.safeParse(shape, data);
    if (parsed.success) value.value = known = parsed.output;
  });
  value.subscribe((data) => {
    if (data !== known) kept.value = known = data;
  });
  return value;
}

/** Removes all else that the game has stored here. The page must be loaded again after it. */
export function clearStorage(but: string): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && key !== PREFIX + but) localStorage.removeItem(key);
    }
    indexedDB.deleteDatabase(GAMES_DATABASE);
  } catch {
    // Then nothing was stored.
  }
}
