import * as v from "valibot";
import { stored } from "./stored";

const FELTS = ["green", "blue", "wine", "slate"] as const;
const BACKS = ["red", "navy", "plum", "teal"] as const;

const flag = (fresh: boolean) => v.fallback(v.boolean(), fresh);

export const Preferences = v.object({
  sound: flag(true),
  oneTap: flag(false),
  largePrint: flag(false),
  fourColour: flag(false),
  ownLetters: flag(true),
  frenchFaces: flag(false),
  reducedMotion: flag(false),
  theme: v.fallback(v.picklist(["auto", "light", "dark"]), "auto"),
  felt: v.fallback(v.picklist(FELTS), "green"),
  back: v.fallback(v.picklist(BACKS), "red"),
  sort: v.fallback(v.picklist(["suit", "rank"]), "suit"),
});
export type Preferences = v.InferOutput<typeof Preferences>;

/** How the table looks, sounds and answers. */
export const preferences = stored("preferences", Preferences, v.parse(Preferences, {}));

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
}
