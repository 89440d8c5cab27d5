// What `Yours` has learned from the server, for the parts of the home screen that are drawn first.
import { signal } from "@preact/signals";

/** Today's daily and the streak, in a few words. */
export const dailyLine = signal<string | null>(null);

/** The codes of the games that are listed as the person's move. */
export const yourMoves = signal<string[]>([]);
