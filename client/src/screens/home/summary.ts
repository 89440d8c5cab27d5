import { titleOf } from "../../parts/rules/houseRules";
import { LEVELS } from "../../parts/rules/levels";
import { withGame } from "../../parts/rules/names";
import type { KeptGame } from "../../platform/device/openGame";
import { companionsIn, type Setup } from "../../platform/device/setup";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Level } from "../../types";

const withPeople = (names: string[] = []) =>
  names.length && t("With {names}", { names: listed(names) });

const against = ({ level, opponents }: { level: Level; opponents: number }): string =>
  t("{level} · {opponents, plural, one {# opponent} other {# opponents}}", {
    level: LEVELS[level].name,
    opponents,
  });

export function setupSummary(setup: Setup): string {
  const names = companionsIn(setup).map(({ name }) => name);
  return withGame(titleOf(setup), withPeople(names) || against(setup));
}

/** A line by which to know a game again. */
export function gameSummary({ code, about, title, summary }: KeptGame): string {
  if (about?.kind === "daily") return t("Daily #{number}", { number: about.number });
  if (about?.kind === "lesson") return t("Your lesson");
  if (about?.kind === "solo") return withGame(title, against(about));
  const people = withPeople(about?.people);
  return withGame(title, people || (summary ?? t("Table {code}", { code })));
}
