import { t } from "../../platform/language/words";
import type { Level } from "../../types";

export const LEVELS: Record<Level, { name: string; line: string }> = {
  easy: { name: t("Easy"), line: t("Plays any card that fits, eights included.") },
  normal: { name: t("Normal"), line: t("Saves its eights, but slips now and then.") },
  medium: { name: t("Medium"), line: t("Sheds high cards first, and eights last.") },
  hard: { name: t("Hard"), line: t("Remembers what you could not follow.") },
  crazy: { name: t("Crazy"), line: t("Also counts every card it has seen.") },
  expert: { name: t("Expert"), line: t("Learned by playing, and thinks ahead.") },
};
