import { t } from "../../platform/language/words";
import type { CupView } from "../../protocol";

export function stageOf({ phase, round, rounds }: Pick<CupView, "phase" | "round" | "rounds">) {
  if (phase === "over") return t("Final standings");
  if (!round) return t("Not started yet");
  return phase === "playing"
    ? t("Round {round} of {rounds}", { round, rounds })
    : t("After round {round} of {rounds}", { round, rounds });
}

export const playerCount = (n: number): string =>
  t("{n, plural, one {# player} other {# players}}", { n });

export const tableName = (number: number): string => t("Table {number}", { number });

export const OPEN_TABLE = t("A table is open");
export const OWN_CUP = t("Your cup");
