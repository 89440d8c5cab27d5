// What offline play does by itself, once it is wanted.
import { effect, untracked } from "@preact/signals";
import { offlinePlay, serverAway } from "../net/reach";
import { fetchPack } from "./download";
import { engine } from "./engine";
import { sendReports } from "./outbox";

/** So that it takes no bandwidth from the screen that is loading. */
const FETCH_AFTER_MS = 2000;

const savesData = () => (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;

const fetchIfAllowed = () => savesData() || offlinePlay.peek() === "removed" || fetchPack();

export function tend(): void {
  effect(() => {
    if (serverAway.value) return void untracked(engine).catch(() => {});
    untracked(sendReports);
    const timer = setTimeout(fetchIfAllowed, FETCH_AFTER_MS);
    return () => clearTimeout(timer);
  });
}
