import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Restored } from "../../protocol";
import { address } from "../router";
import { slot, stored } from "./stored";

const RESTORE_MS = 15_000;

/** Empty until something needs it. */
export const savedToken = stored("token", v.pipe(v.string(), v.regex(/^[\w.~-]{22,128}$/)), "");

/** The id of the profile for which this device last emptied its storage. */
export const startedAs = slot("started-as");

/**
 * Whose copy this page holds. It goes with the token, so that the server can refuse the copy of
 * somebody who was deleted or has signed this device out. A page that got its token back has none.
 */
export const generation = signal<string | undefined>(String(startedAs.peek() ?? "first"));

/** How often the server has said that this page's generation has ended. */
export const timesShutOut = signal(0);

let isNobody = false;
let asking: Promise<void> | undefined;

/** Call it before `token`. It fails while the server cannot say whether it knows this browser. */
export async function recognised(): Promise<void> {
  if (savedToken.peek() || isNobody) return;
  asking ??= restore().finally(() => (asking = undefined));
  return asking;
}

/** A new token would replace the cookie, so nothing but a clear "nobody" may lead to one. */
async function restore(): Promise<void> {
  const signal = AbortSignal.timeout(RESTORE_MS);
  const { token }: Restored = history.state?.token
    ? history.state
    : await (await fetch(address("api/restore"), { method: "POST", signal })).json();
  if (token === undefined) throw new Error("The server did not say who this is");
  isNobody = !token;
  if (token && !savedToken.peek()) [generation.value, savedToken.value] = [undefined, token];
}

/** The secret that stands for this person. It goes in headers and frames, never in a URL. */
export function token(): string {
  // Pages on plain http have no crypto.randomUUID.
  savedToken.value ||= Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  return savedToken.value;
}

/** Empty until the person has given one. */
export const playerName = stored("name", v.pipe(v.string(), v.maxLength(400)), "");

/** Empty until the person has chosen one. */
export const playerFace = stored("face", v.pipe(v.string(), v.regex(/^[a-z0-9_]{0,16}$/)), "");

/** The table at which the person wants no seat. Without it, a reconnect would put them in line. */
export const onlyWatching = stored("only-watching", v.string(), "");
