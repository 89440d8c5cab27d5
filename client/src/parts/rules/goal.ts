import { t } from "../../platform/language/words";
import type { Rules } from "../../protocol";

/** The points that end the match, or null where one round decides it. */
export function targetOf({ target, countdown }: Rules, seats: number): number | null {
  if (countdown) return null;
  return target === "by_seats" ? 50 * seats : target;
}

/** What is being played for, in two or three words. */
export function goal(rules: Rules, seats: number): string {
  const target = targetOf(rules, seats);
  if (rules.countdown) return t("Countdown");
  if (!target) return t("Single round");
  return rules.scoring === "penalty"
    ? t("Stay under {target}", { target })
    : t("First to {target}", { target });
}
