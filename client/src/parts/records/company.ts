import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Opponent } from "../../protocol";

/** Who a listed game is with: its people by name, or else how many bots. */
export function company(others: Opponent[]): string {
  const people = others.filter(({ bot }) => !bot).map(({ name }) => name ?? t("Somebody"));
  if (people.length) return t("With {names}", { names: listed(people) });
  if (!others.length) return t("Nobody has joined yet");
  return t("Against {n, plural, one {# bot} other {# bots}}", { n: others.length });
}
