// What a game is called, wherever one is shown. Every visit loads this; games.ts has the rest.
import { t } from "../../platform/language/words";
import type { Preset } from "../../types";

export const GAME_NAMES: Record<Preset, string> = {
  classic: t("Classic"),
  mau_mau: t("Mau-Mau"),
  pesten: t("Pesten"),
  switch: t("Switch"),
  huit_americain: t("Huit américain"),
  colours: t("Four colours"),
  party_colours: t("Party colours"),
  prsi: t("Prší"),
  tschau_sepp: t("Tschau Sepp"),
  hundred_and_one: t("101", { context: "the Russian card game" }),
  short_countdown: t("Short Countdown"),
  countdown: t("Countdown"),
  free_draw: t("Free draw"),
  basic: t("Basic"),
  one_draw: t("One draw"),
};

/** Enough to name a game by, long after its rules are out of reach. */
export interface Title {
  preset: string;
  house_rules?: boolean;
  /** What its rules were saved as. */
  rules_name?: string | null;
}

export function gameName({ preset, house_rules, rules_name }: Title): string {
  const name = GAME_NAMES[preset as Preset] ?? preset;
  return rules_name || (house_rules ? t("{name}, with house rules", { name }) : name);
}

/** "Mau-Mau · With Bob". What an earlier release kept may have no title. */
export const withGame = (title: Title | null | undefined, line: string): string =>
  title ? t("{game} · {line}", { game: gameName(title), line }) : line;
