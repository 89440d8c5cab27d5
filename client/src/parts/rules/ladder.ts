// The bots' levels as one ladder. Their names are in levels.ts, which every visit loads.
import { t } from "../../platform/language/words";
import { LEVEL_ORDER, type Level } from "../../types";
import { LEVELS } from "./levels";

export const LADDER: Record<Level, string> = {
  easy: t("Plays any card that fits, wild ones included."),
  normal: t("Saves its wild cards, but slips now and then."),
  medium: t("Never slips: high cards first, wild cards last."),
  hard: t("Remembers what you could not follow."),
  crazy: t("Also counts every card it has seen."),
  expert: t("Learned by playing, and thinks ahead."),
};

/** From 1, the weakest. */
export const heightOf = (level: Level): number => LEVEL_ORDER.indexOf(level) + 1;

/** "2 · Normal": the number says what the name alone does not. */
export const rung = (level: Level): string => `${heightOf(level)} · ${LEVELS[level].name}`;
