import { t } from "../../platform/language/words";
import type { Level } from "../../types";

/** ladder.ts says how each plays. */
export const LEVELS: Record<Level, { name: string }> = {
  easy: { name: t("Easy") },
  normal: { name: t("Normal") },
  medium: { name: t("Medium") },
  hard: { name: t("Hard") },
  crazy: { name: t("Crazy") },
  expert: { name: t("Expert") },
};
