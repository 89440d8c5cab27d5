// The games that have a name.
import { type Language, language } from "../../platform/language/language";
import { t } from "../../platform/language/words";
import type { Preset } from "../../types";
import { type Game, houseRules } from "./houseRules";

export const GAMES: Record<Preset, { name: string; line: string }> = {
  classic: { name: t("Classic"), line: t("Eights are wild. Draw up to three cards, then pass.") },
  mau_mau: { name: t("Mau-Mau"), line: t("From Germany: wild jacks, and sevens that draw two.") },
  pesten: {
    name: t("Pesten"),
    line: t("From the Netherlands: jokers, and penalties that pile up."),
  },
  switch: {
    name: t("Switch"),
    line: t("From Britain: wild aces, and black jacks that draw five."),
  },
  huit_americain: {
    name: t("Huit américain"),
    line: t("From France: wild eights and jokers, and the lowest score wins."),
  },
  short_countdown: {
    name: t("Short Countdown"),
    line: t("From four cards down to one, with a new wild rank each time."),
  },
  countdown: { name: t("Countdown"), line: t("From eight cards down to one. A long game.") },
  free_draw: { name: t("Free draw"), line: t("Draw whenever you like, as many as you like.") },
  basic: { name: t("Basic"), line: t("Five cards each. Draw until one fits; no reshuffle.") },
  one_draw: { name: t("One draw"), line: t("Draw one card, then play it or keep it.") },
};

const OWN_GAME: Partial<Record<Language, Preset>> = {
  de: "mau_mau",
  nl: "pesten",
  fr: "huit_americain",
  "pt-BR": "mau_mau",
};

/** With the game that speakers of the language grew up with first. */
export function gamesInOrder(spoken: Language = language): Preset[] {
  return [...new Set([OWN_GAME[spoken] ?? "classic", ...(Object.keys(GAMES) as Preset[])])];
}

export const FAMILIES_DIFFER = t(
  "Families differ: each of these is one common way to play, and you can change all of it.",
);

export function rulesTitle(game: Game): string {
  const { name } = GAMES[game.preset];
  return Object.keys(houseRules(game)).length ? t("{name}, with house rules", { name }) : name;
}
