// Finds out who is here before the first screen is drawn.
import { effect } from "@preact/signals";
import type { Restored } from "../../protocol";
import { savedToken } from "../device/identity";
import { slot, storageFailed } from "../device/stored";
import { get } from "../net/http";
import { address, route } from "../router";
import { TOPICS } from "./topics";

const RESTORE_MS = 4000;

/** Nearly every first visit does without this. */
const loadSync = () => import("./sync");

async function tokenFromCookie(): Promise<string | null> {
  const signal = AbortSignal.timeout(RESTORE_MS);
  const answer = await fetch(address("api/restore"), { method: "POST", signal });
  return ((await answer.json()) as Restored).token;
}

/** Where cookies are blocked with storage, only the history entry outlives a reload. */
function keepTokenInHistory(): void {
  const token = savedToken.value;
  if (storageFailed.value && route.value) history.replaceState({ ...history.state, token }, "");
}

export async function recognise(): Promise<void> {
  if (!savedToken.value) {
    savedToken.value = history.state?.token || (await tokenFromCookie().catch(() => "")) || "";
    // Their name and settings are gone with the token, so wait for those.
    if (savedToken.value) await loadSync().then(({ syncSoon }) => syncSoon(), ignore);
  }
  const isNew = !savedToken.value;
  effect(keepTokenInHistory);
  addEventListener("beforeunload", keepTokenInHistory);
  effect(() => {
    const changed = TOPICS.filter((topic) => slot(topic).value !== undefined).length > 0;
    if (changed || !isNew || storageFailed.value) loadSync().then(({ follow }) => follow(), ignore);
    // The answer sets the cookie.
    else if (savedToken.value) get("api/me").catch(ignore);
  });
}

/** The game plays on without a profile, and the next visit tries again. */
function ignore(): void {}
