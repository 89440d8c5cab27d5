import { shortDate } from "../../parts/daily/dates";
import { LEVELS } from "../../parts/rules/levels";
import { gameName } from "../../parts/rules/names";
import { t } from "../../platform/language/words";
import type { FinishedGame, Opponent } from "../../protocol";

export const OUTCOMES: Record<FinishedGame["outcome"], string> = {
  win: t("Won", { context: "a game, by the reader" }),
  loss: t("Lost", { context: "a game, by the reader" }),
  draw: t("Drawn", { context: "a game that nobody won" }),
};

export const nameOf = ({ name, bot }: Opponent): string =>
  bot ? t("Bot ({level})", { level: LEVELS[bot].name }) : (name ?? t("Somebody"));

const ATTEMPTS: Record<NonNullable<FinishedGame["ranking"]>, string> = {
  ranked: t("First attempt"),
  hinted: t("First attempt, with a hint"),
  late: t("First attempt, finished late"),
  retry: t("Another try"),
  archive: t("Archive"),
};

export function rulesOf({ kind, preset, rules, rules_name, daily, ranking }: FinishedGame): string {
  if (daily && ranking) {
    return `${t("Daily deal of {date}", { date: shortDate(daily) })} · ${ATTEMPTS[ranking]}`;
  }
  if (kind === "daily") return t("Daily deal");
  return gameName({
    preset,
    rules_name,
    house_rules: Object.keys(rules).some((option) => option !== "target"),
  });
}
