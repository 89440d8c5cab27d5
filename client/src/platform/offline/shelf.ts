// The games that this device has dealt, and the reports that wait for the server, in IndexedDB.
// The page and the engine's worker both use it.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { GAMES_DATABASE } from "./names";

const MOST_UNFINISHED = 20;
const MOST_FINISHED = 10;

export interface Shelved {
  code: string;
  /** The room, in a form that only Python reads. */
  saved: Uint8Array;
  over: boolean;
  at: number;
  /** The tab that opened it last, and the only one that may save it. */
  holder: string;
}

interface Stores extends DBSchema {
  games: { key: string; value: Shelved };
  outbox: { key: number; value: string };
}

let opened: Promise<IDBPDatabase<Stores>> | undefined;

async function database(): Promise<IDBPDatabase<Stores>> {
  opened ??= openDB<Stores>(GAMES_DATABASE, 1, {
    upgrade(made) {
      made.createObjectStore("games", { keyPath: "code" });
      made.createObjectStore("outbox", { autoIncrement: true });
    },
    // It is being deleted.
    blocking(_before, _after, event) {
      (event.target as IDBDatabase).close();
      opened = undefined;
    },
    terminated: () => (opened = undefined),
  });
  return opened;
}

export const shelved = async (code: string) => (await database()).get("games", code);

/** Makes `holder` the game's only writer, and returns it as it then is. */
export async function takeOver(code: string, holder: string): Promise<Shelved | undefined> {
  const { store, done } = (await database()).transaction("games", "readwrite");
  const taking = store.get(code).then(async (game) => {
    if (game) await store.put({ ...game, holder });
    return game && { ...game, holder };
  });
  return (await Promise.all([taking, done]))[0];
}

/** Stores the game and its report, both or neither. False if another tab has taken it over. */
export async function save(game: Shelved, report: string | null): Promise<boolean> {
  // Relaxed outlives a killed browser, and does not make each move wait for the disk.
  const change = (await database()).transaction(["games", "outbox"], "readwrite", {
    durability: "relaxed",
  });
  const games = change.objectStore("games");
  // All are asked for at once, as each wait is a trip to another process.
  const reading = games.get(game.code);
  const write = async () =>
    Promise.all([games.put(game), report && change.objectStore("outbox").add(report)]);
  const writing = Promise.all([write(), change.done]);
  writing.catch(() => {}); // It is awaited below, unless it is taken back.
  const before = await reading;
  if (before && before.holder !== game.holder) {
    change.abort();
    return false;
  }
  await writing;
  return true;
}

export async function forgetOldest(): Promise<void> {
  const db = await database();
  const games = (await db.getAll("games")).sort((a, b) => b.at - a.at);
  const old = [
    ...games.filter(({ over }) => over).slice(MOST_FINISHED),
    ...games.filter(({ over }) => !over).slice(MOST_UNFINISHED),
  ];
  for (const { code } of old) await db.delete("games", code);
}

/** Oldest first, each with how to strike it off. */
export async function waitingReports(): Promise<[string, () => Promise<void>][]> {
  const db = await database();
  const { store } = db.transaction("outbox");
  const [keys, reports] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return reports.map((report, at) => [report, () => db.delete("outbox", keys[at] as number)]);
}
