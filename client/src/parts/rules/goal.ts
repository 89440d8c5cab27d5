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
  if (rules.scoring === "knockout") return t("Out above {target}", { target });
  return rules.scoring === "penalty"
    ? t("Stay under {target}", { target })
    : t("First to {target}", { target });
}

/** Whether the cards that a player still holds count against them. */
export const lowestWins = ({ scoring }: Rules): boolean =>
  scoring === "penalty" || scoring === "knockout";

/** Whether what cards are worth ever makes a difference. */
export const countsPoints = ({ countdown, scoring, target, blocked }: Rules): boolean =>
  !countdown &&
  scoring !== "places" &&
  (target !== null || scoring !== "winner" || blocked === "lowest_points");

/** Whether these two seats win together. A seat is on its own side. */
export const sameSide = (
  rules: Partial<Rules>,
  seat: number | null,
  other: number | null,
): boolean =>
  seat !== null && other !== null && (rules.partners ? seat % 2 === other % 2 : seat === other);
