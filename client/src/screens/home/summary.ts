import { LEVELS } from "../../parts/rules/levels";
import type { KeptGame } from "../../platform/device/openGame";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Level } from "../../types";

export const soloSummary = ({ level, opponents }: { level: Level; opponents: number }): string =>
  t("{level} · {opponents, plural, one {# opponent} other {# opponents}}", {
    level: LEVELS[level].name,
    opponents,
  });

/** A line by which to know a game again. */
export function gameSummary({ code, about, summary }: KeptGame): string {
  if (about?.kind === "solo") return soloSummary(about);
  if (about?.kind === "daily") return t("Daily #{number}", { number: about.number });
  if (about?.kind === "lesson") return t("Your lesson");
  if (about?.people.length) return t("With {names}", { names: listed(about.people) });
  return summary ?? t("Table {code}", { code });
}
