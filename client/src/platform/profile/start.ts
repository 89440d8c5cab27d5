// Finds out who is here before the first screen is drawn.
import { effect } from "@preact/signals";
import { generation, recognised, savedToken, timesShutOut } from "../device/identity";
import { slot, storageFailed } from "../device/stored";
import { get } from "../net/http";
import { route } from "../router";
import { TOPICS } from "./topics";

/** The first screen waits no longer. Whatever needs the token goes on waiting. */
const PATIENCE_MS = 4000;
const ASK_AGAIN_MS = 5000;

/** Nearly every first visit does without this. */
const loadSync = () => import("./sync");
const syncSoon = () => loadSync().then((loaded) => loaded.syncSoon(), ignore);

async function findOut(): Promise<void> {
  await recognised().catch(() => setTimeout(findOut, ASK_AGAIN_MS));
  // Their name and settings are gone with the token, so wait for those.
  if (!generation.peek()) await syncSoon();
}

/** Where cookies are blocked with storage, only the history entry outlives a reload. */
function keepTokenInHistory(): void {
  const token = savedToken.value;
  if (storageFailed.value && route.value) history.replaceState({ ...history.state, token }, "");
}

export async function recognise(): Promise<void> {
  await Promise.race([findOut(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  const isNew = !savedToken.value;
  effect(() => void (timesShutOut.value && syncSoon()));
  effect(keepTokenInHistory);
  addEventListener("beforeunload", keepTokenInHistory);
  effect(() => {
    const changed = TOPICS.filter((topic) => slot(topic).value !== undefined).length > 0;
    const isKnown = !isNew || !generation.value;
    if (changed || isKnown || storageFailed.value)
      loadSync().then(({ follow }) => follow(), ignore);
    // The answer sets the cookie.
    else if (savedToken.value) get("api/me").catch(ignore);
  });
}

/** The game plays on without a profile, and the next visit tries again. */
function ignore(): void {}
