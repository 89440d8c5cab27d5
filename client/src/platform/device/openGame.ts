// The games that this device can go back to.
import { computed } from "@preact/signals";
import * as v from "valibot";
import { LEVEL_ORDER } from "../../types";
import { stored } from "./stored";
import { KeptTitle } from "./title";

const MOST_SET_ASIDE = 5;

/** Facts and not words, as the language may change before they are shown. */
const About = v.union([
  v.object({ kind: v.literal("solo"), level: v.picklist(LEVEL_ORDER), opponents: v.number() }),
  v.object({ kind: v.literal("daily"), number: v.number() }),
  v.object({ kind: v.literal("lesson") }),
  v.object({ kind: v.picklist(["shared", "together"]), people: v.array(v.string()) }),
]);

const KeptGame = v.object({
  code: v.pipe(v.string(), v.regex(/^\w{6,10}$/)),
  about: v.optional(About),
  title: v.optional(KeptTitle),
  /** What earlier releases kept in place of `about`. */
  summary: v.optional(v.string()),
  finished: v.boolean(),
  /** The person has made no move, so that nothing is lost with it. */
  untouched: v.optional(v.boolean()),
});
export type KeptGame = v.InferOutput<typeof KeptGame>;

/** The room this device was last in. */
export const openGame = stored("open-game", v.nullable(KeptGame), null);
/** The last game against the computer, which a daily or a visit to friends must not lose. */
const soloGame = stored("solo-game", v.nullable(KeptGame), null);
/** Unfinished games against the computer that a later one replaced, newest first. */
export const setAside = stored("set-aside", v.array(KeptGame), []);

/** What the home screen offers to continue. */
export const unfinishedGames = computed(() => {
  const solo = soloGame.value?.code === openGame.value?.code ? null : soloGame.value;
  return [openGame.value, solo].flatMap((game) => (game && !game.finished ? [game] : []));
});

/** The game against the computer that a new one would cut short. */
export const soloUnderWay = computed(() => {
  const game = soloGame.value;
  return game && !game.finished && !game.untouched ? game : null;
});

export const isKept = (code: string): boolean =>
  [openGame.peek(), soloGame.peek(), ...setAside.peek()].some((game) => game?.code === code);

/** Notes the room that is on show. */
export function keepGame(game: KeptGame): void {
  if (JSON.stringify(game) === JSON.stringify(openGame.peek())) return;
  const solo = game.about?.kind === "solo" || game.about?.kind === "together";
  const former = soloUnderWay.peek();
  takeUp(game.code);
  if (solo && former && former.code !== game.code) {
    setAside.value = [former, ...setAside.peek()].slice(0, MOST_SET_ASIDE);
  }
  openGame.value = game;
  // A game against the computer stops being one when friends are invited to it.
  if (solo || soloGame.peek()?.code === game.code) soloGame.value = solo ? game : null;
}

export function forgetGame(code: string): void {
  for (const kept of [openGame, soloGame]) if (kept.peek()?.code === code) kept.value = null;
  takeUp(code);
}

function takeUp(code: string): void {
  const others = setAside.peek().filter((game) => game.code !== code);
  if (others.length < setAside.peek().length) setAside.value = others;
}
