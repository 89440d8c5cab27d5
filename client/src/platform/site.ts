// What the operator has said about this site, and how many are playing on it.
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { SiteView } from "../protocol";
import { stored } from "./device/stored";
import { watched } from "./net/reach";
import { address } from "./router";

/** Kept, so that a site with a name of its own does not open under another. */
const kept = stored("site", v.tuple([v.nullable(v.string()), v.boolean()]), [null, true]);

export const site = signal<SiteView | null>(null);
export const siteName = computed(() => kept.value[0]);
export const hasPublicPlay = computed(() => kept.value[1]);

/** With no answer, all stays as it was. It sends no token, so a first visit makes none. */
export async function askSite(): Promise<void> {
  const answer = await watched(fetch(address("api/site"), { signal: AbortSignal.timeout(10_000) }))
    .then((response) => (response.ok ? (response.json() as Promise<SiteView>) : null))
    .catch(() => null);
  if (!answer) return;
  site.value = answer;
  const { name, public_play } = answer;
  if (name !== siteName.peek() || public_play !== hasPublicPlay.peek()) {
    kept.value = [name, public_play];
  }
}
