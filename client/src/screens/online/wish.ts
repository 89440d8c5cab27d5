import * as v from "valibot";
import { GAMES } from "../../parts/rules/games";
import { stored } from "../../platform/device/stored";
import type { Preset } from "../../types";

/** Few choices, so that those who seek find each other. */
export const SEAT_COUNTS = [2, 3, 4];
export const TOO_LONG: Preset = "countdown";

const Wish = v.object({
  preset: v.picklist(Object.keys(GAMES) as Preset[]),
  seats: v.picklist(SEAT_COUNTS),
});

/** What Play online asks for. */
export const wish = stored("online", Wish, { preset: "classic", seats: 4 });
