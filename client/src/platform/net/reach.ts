// Whether the server can be reached, as far as this page has seen.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { stored } from "../device/stored";

/** The service worker brought this page from the offline pack, as the server did not. */
const isFromPack = !!document.querySelector("meta[name=pack]");

export const serverAway = signal(isFromPack);

/** `wanted`: it is fetched in the background. `removed`: it is not, until the person asks. */
export const offlinePlay = stored(
  "offline-play",
  v.picklist(["unasked", "wanted", "ready", "removed"]),
  "unasked",
);
if (isFromPack) offlinePlay.value = "ready";

/** Whether a room was dealt by a device, and not by the server, whose codes have no L. */
export const isOfflineCode = (code: string): boolean => /^L\w{9}$/.test(code);

/** A connection that carries nothing for this long is as good as none, until it does. */
const SILENCE_MS = 3000;

/** Passes on an answer from the server, and notes whether there was one. */
export async function watched(asked: Promise<Response>): Promise<Response> {
  const timer = setTimeout(() => (serverAway.value = true), SILENCE_MS);
  const response = await asked.catch(() => null);
  clearTimeout(timer);
  // What a proxy says in a dead server's place is not JSON.
  const isOurs = response?.headers.get("Content-Type")?.includes("json");
  serverAway.value = !response || (response.status >= 500 && !isOurs);
  return asked;
}
