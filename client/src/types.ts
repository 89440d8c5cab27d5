// Names for the values that the schema spells out in place.
import type { Draw, GameView, Pass, Play, Settings } from "./protocol";

/** Rank, then suit: "8H", "TS". */
export type Card = string;
export type Suit = GameView["suit"];
export type Level = Settings["bots"];
export type Preset = Settings["preset"];
export type Move = Play | Draw | Pass;

/** Weakest first. */
export const LEVEL_ORDER = ["easy", "normal", "medium", "hard", "crazy", "expert"] as const;
