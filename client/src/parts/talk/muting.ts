import * as v from "valibot";
import { stored } from "../../platform/device/stored";
import { room } from "../../room/current";

export const allMuted = stored("mute-reactions", v.boolean(), false);

/** People have numbers only within a table, so this is for the last at which one was muted. */
const muted = stored("muted", v.object({ code: v.string(), people: v.array(v.number()) }), {
  code: "",
  people: [],
});

const mutedHere = () => (muted.value.code === room.value?.code ? muted.value.people : []);

export const isMuted = (person: number): boolean => mutedHere().includes(person);

export const isHeard = (person: number): boolean => !allMuted.value && !isMuted(person);

export function mute(person: number, on: boolean): void {
  const others = mutedHere().filter((each) => each !== person);
  muted.value = { code: room.value?.code ?? "", people: on ? [...others, person] : others };
}
