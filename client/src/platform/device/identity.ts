import * as v from "valibot";
import { stored } from "./stored";

/** Empty until something needs it. */
export const savedToken = stored("token", v.pipe(v.string(), v.regex(/^[\w.~-]{22,128}$/)), "");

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
