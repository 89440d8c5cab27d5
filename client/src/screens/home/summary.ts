import { titleOf } from "../../parts/rules/houseRules";
import { LEVELS } from "../../parts/rules/levels";
import { withGame } from "../../parts/rules/names";
import type { KeptGame } from "../../platform/device/openGame";
import type { Setup } from "../../platform/device/setup";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Level } from "../../types";

const against = ({ level, opponents }: { level: Level; opponents: number }): string =>
  t("{level} · {opponents, plural, one {# opponent} other {# opponents}}", {
    level: LEVELS[level].name,
    opponents,
  });

export const setupSummary = (setup: Setup): string => withGame(titleOf(setup), against(setup));

/** A line by which to know a game again. */
export function gameSummary({ code, about, title, summary }: KeptGame): string {
  if (about?.kind === "daily") return t("Daily #{number}", { number: about.number });
  if (about?.kind === "lesson") return t("Your lesson");
  if (about?.kind === "solo") return withGame(title, against(about));
  const people = about?.people.length && t("With {names}", { names: listed(about.people) });
  return withGame(title, people || (summary ?? t("Table {code}", { code })));
}
