// Keeps this device's copy of the profile and the server's the same.
import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import type { Profile, Records, RecordsAdded } from "../../protocol";
import { generation, startedAs } from "../device/identity";
import { addGames, Game, games } from "../device/records";
import { clearStorage, slot, storageFailed, stored } from "../device/stored";
import { t } from "../language/words";
import { call, get, post, type RequestFailed } from "../net/http";
import { toast } from "../notices/notices";
import { address } from "../router";
import { same } from "./merge";
import { mergedTopic } from "./mergeTopic";
import { TOPICS } from "./topics";

const RECORDS_AT_ONCE = 1000;
const MOST_TRIES = 5;

/** As the server last gave it. */
export const profile = signal<Profile | null>(null);

const Topics = v.record(v.string(), v.unknown());

/**
 * What this device and the server both held when they last met, and as which person.
 * `sent` is what has gone to the server since, with no answer yet.
 */
const agreed = stored(
  "synced",
  v.object({ id: v.string(), topics: Topics, sent: v.optional(Topics) }),
  { id: "", topics: {} },
);

/** Why the page that came before emptied this device's storage. */
const farewell = stored("farewell", v.picklist(["", "deleted", "signed_out"]), "");

let queue: Promise<unknown> = Promise.resolve();
let waiting: Promise<void> | null = null;
let following = false;

/** Resolves when a whole exchange that began after this call is over. They run one at a time. */
export function sync(): Promise<void> {
  waiting ??= queue.then(() => {
    waiting = null;
    return exchange();
  });
  queue = waiting.catch(() => {});
  return waiting;
}

/** A change that cannot be sent now stays different from `agreed`, and goes with the next. */
export const syncSoon = (): Promise<void> => sync().catch(() => {});

/** Syncs now, after each change, and whenever another device may have made one. */
export function follow(): void {
  if (following) return;
  following = true;
  if (!profile.peek()) syncSoon();
  effect(() => {
    const topics = { ...agreed.peek().topics, ...agreed.peek().sent };
    const held = TOPICS.map((topic) => [slot(topic).value, topics[topic]]);
    if (held.some(([here, there]) => here !== undefined && !same(here, there))) syncSoon();
  });
  effect(() => {
    if (!storageFailed.value) return;
    toast(t("This browser is not saving anything, so it may forget you."));
  });
  // Another tab has forgotten the person, whom this one still shows.
  const began = startedAs.peek();
  startedAs.subscribe((id) => id && id !== began && id !== generation.peek() && location.reload());
  if (farewell.peek()) {
    const isOwnDoing = farewell.peek() === "deleted";
    toast(isOwnDoing ? t("Your data has been deleted.") : t("This device has been signed out."));
    farewell.value = "";
  }
  document.addEventListener("visibilitychange", () => document.hidden || syncSoon());
  addEventListener("online", syncSoon);
}

async function exchange(tries = 1, wasJoining = false): Promise<void> {
  let there = await get<Profile>("api/me");
  // An id that it has left behind can come round again, and must not then pass for its own.
  const hasMovedOn = startedAs.peek() && !there.signed_out;
  if (!generation.peek() || hasMovedOn) startedAs.value = generation.value = there.id;
  if (there.signed_out && there.id !== generation.peek()) return startAfresh("signed_out", there);
  const isJoining = agreed.value.id !== there.id;
  const theirs = topicsOf(there);
  const before = isJoining ? {} : { ...agreed.value.topics, ...arrivedIn(theirs) };
  const both = TOPICS.map((topic): [string, unknown] => {
    // Where the two have never agreed, the profile is older than this device's part in it.
    const winner = before[topic] === undefined ? "there" : "here";
    const sides = { agreed: before[topic], here: slot(topic).value, there: theirs[topic] };
    return [topic, mergedTopic(topic, { ...sides, winner })];
  });
  const news = both.filter(([topic, value]) => !same(value, theirs[topic]));
  agreed.value = { id: there.id, topics: theirs, sent: Object.fromEntries(news) };
  for (const [topic, value] of both) if (!same(value, slot(topic).value)) slot(topic).value = value;

  if (news.length) {
    const { name, face, ...preferences } = Object.fromEntries(news);
    try {
      const patch = { name, face, preferences, version: there.version };
      there = await call<Profile>("PATCH", "api/me", patch);
      agreed.value = { id: there.id, topics: Object.fromEntries(both) };
    } catch (failure) {
      const { code } = failure as RequestFailed;
      // Another device has got in between, and its change must be merged too.
      if (code === "stale" && tries < MOST_TRIES) return exchange(tries + 1, isJoining);
      // What the server will never take stays on this device, and holds up nothing else.
      if (code !== "too_large" && code !== "bad_message") throw failure;
    }
  }
  if (isJoining || wasJoining || there.records !== games.value.length) await syncRecords();
  profile.value = there;
}

/** This device's own change must not be taken for another's, and so undo a later one. */
function arrivedIn(theirs: Record<string, unknown>): Record<string, unknown> {
  const sent = Object.entries(agreed.value.sent ?? {});
  return Object.fromEntries(sent.filter(([topic, value]) => same(value, theirs[topic])));
}

function topicsOf({ name, face, preferences }: Profile): Record<string, unknown> {
  return { ...preferences, name: name ?? undefined, face: face ?? undefined };
}

/** Each side gets the games that only the other has. */
export async function syncRecords(): Promise<void> {
  const { games: theirs } = await get<Records>("api/me/records");
  const known = new Set(theirs.map(({ id }) => id));
  await sendGames(games.value.filter(({ id }) => !known.has(id)));
  addGames(theirs.filter((game) => v.is(Game, game)) as Game[]);
}

/** Returns how many were new to the profile. */
export async function sendGames(offered: Game[]): Promise<number> {
  let added = 0;
  for (let at = 0; at < offered.length; at += RECORDS_AT_ONCE) {
    const batch = { games: offered.slice(at, at + RECORDS_AT_ONCE) };
    added += (await post<RecordsAdded>("api/me/records", batch)).added;
  }
  return added;
}

/** Deletes the person. It waits its turn, so that no exchange under way can bring them back. */
export function leaveForGood(): Promise<void> {
  const leaving = queue.then(async () => {
    await call("DELETE", "api/me");
    return startAfresh("deleted", await get<Profile>("api/me").catch(() => undefined));
  });
  queue = leaving.catch(() => {});
  return leaving;
}

/**
 * Forgets the person here, and goes home as the next one. It never resolves: the page is leaving.
 * The token stays, as a ban and others' blocks follow it.
 */
function startAfresh(why: "deleted" | "signed_out", next?: Profile): Promise<never> {
  history.replaceState(null, "", address(""));
  clearStorage("token");
  farewell.value = why;
  startedAs.value = next?.id;
  location.reload();
  return new Promise(() => {});
}
