import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";

const VERSION = 1;
const Envelope = v.object({ version: v.number(), data: v.unknown() });

/**
 * A signal that is kept on the device, as `{version, data}`, and shared with other tabs.
 * Where storage is blocked, full or corrupt, it starts as `fresh` and lasts as long as the page.
 */
export function stored<T>(name: string, shape: v.GenericSchema<unknown, T>, fresh: T): Signal<T> {
  const key = `crazy-eights:${name}`;
  let known = fresh;
  let fromNewerRelease = false;

  function read(): T {
    try {
      const { version, data } = v.parse(Envelope, JSON.parse(localStorage.getItem(key) ?? ""));
      fromNewerRelease = version > VERSION;
      if (!fromNewerRelease) known = v.parse(shape, data);
    } catch {
      // What this page knows is the best there is.
    }
    return known;
  }

  function write(data: T): void {
    if (data === known || fromNewerRelease) return;
    known = data;
    try {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, data }));
    } catch {
      // Play goes on unsaved.
    }
  }

  const value = signal(read());
  value.subscribe(write);
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read();
  });
  // A page brought back by the Back button has missed what other tabs stored meanwhile.
  addEventListener("pageshow", (event) => {
    if (event.persisted) value.value = read();
  });
  return value;
}
