// Watches for the server, and decides when offline play is wanted. The rest of it loads only then.
import { effect } from "@preact/signals";
import { setDetour } from "../platform/net/http";
import { offlinePlay, serverAway } from "../platform/net/reach";
import { askSite } from "../platform/site";
import { game } from "../room/current";

const ASK_AGAIN_MS = 4000;
/** The requests in which the engine on this device may have a part. */
const ALSO_OFFLINE = /^api\/(rooms|rules|presets|puzzles|me\/games)/;

function want(): void {
  if (offlinePlay.peek() === "unasked") offlinePlay.value = "wanted";
}

export function followOfflinePlay(): void {
  setInterval(() => serverAway.peek() && !document.hidden && askSite(), ASK_AGAIN_MS);
  for (const change of ["online", "offline"]) addEventListener(change, askSite);
  if (!isSecureContext) return;
  setDetour((path, init, ask) => {
    if (offlinePlay.peek() !== "ready" || !ALSO_OFFLINE.test(path)) return ask();
    return import("../platform/offline/either").then(({ either }) => either(path, init, ask), ask);
  });
  if (matchMedia("(display-mode: standalone)").matches) want();
  addEventListener("appinstalled", want);
  // Not by its result, as a puzzle has none.
  effect(() => void (game.value && game.value.phase !== "playing" && want()));
  let asked = false;
  effect(() => {
    if (asked || offlinePlay.value === "unasked") return;
    asked = true;
    import("../platform/offline/tend").then(
      ({ tend }) => tend(),
      () => {},
    );
  });
}
