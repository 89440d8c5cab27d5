// The list of games. Their names are in names.ts.
import { LANGUAGES, type Language, language } from "../../platform/language/language";
import { t } from "../../platform/language/words";
import type { Card, Preset } from "../../types";

interface Entry {
  line: string;
  /** The cards of its picture, the most telling last. */
  cards: Card[];
  /** Another way to play a game that is listed already. These are folded away. */
  variation?: true;
}

export const GAMES: Record<Preset, Entry> = {
  classic: { cards: ["8H", "8S"], line: t("Eights are wild. Draw up to three cards, then pass.") },
  colours: {
    cards: ["JS", "XB"],
    line: t("For children too: match the colour, with skips and draw-fours."),
  },
  mau_mau: { cards: ["7C", "JH"], line: t("From Germany: wild jacks, and sevens that draw two.") },
  pesten: {
    cards: ["2S", "XR"],
    line: t("From the Netherlands: jokers, and penalties that pile up."),
  },
  switch: {
    cards: ["AD", "JS"],
    line: t("From Britain: wild aces, and black jacks that draw five."),
  },
  huit_americain: {
    cards: ["XB", "8D"],
    line: t("From France: wild eights and jokers, and the lowest score wins."),
  },
  prsi: {
    cards: ["7C", "QH"],
    line: t("From Czechia: aces that halt, and play goes on for places."),
  },
  tschau_sepp: {
    cards: ["AS", "JH"],
    line: t("From Switzerland: wild Unders, and aces that must be covered."),
  },
  hundred_and_one: {
    cards: ["6H", "QS"],
    line: t("From Russia: wild queens, and above 101 you are out."),
  },
  party_colours: {
    cards: ["TD", "7C"],
    line: t("Four colours, with penalties that pile up and hands that change places."),
    variation: true,
  },
  short_countdown: {
    cards: ["3S", "4H"],
    line: t("From four cards down to one, with a new wild rank each time."),
  },
  countdown: {
    cards: ["7S", "8H"],
    line: t("From eight cards down to one. A long game."),
    variation: true,
  },
  free_draw: {
    cards: ["KD", "8C"],
    line: t("Draw whenever you like, as many as you like."),
    variation: true,
  },
  basic: {
    cards: ["5C", "8D"],
    line: t("Five cards each. Draw until one fits; no reshuffle."),
    variation: true,
  },
  one_draw: {
    cards: ["AH", "8S"],
    line: t("Draw one card, then play it or keep it."),
    variation: true,
  },
};

/** By country, and failing that by language. */
const OWN_GAMES: Record<string, Preset> = {
  CH: "tschau_sepp",
  LI: "tschau_sepp",
  GB: "switch",
  IE: "switch",
  CZ: "prsi",
  SK: "prsi",
  cs: "prsi",
  sk: "prsi",
  de: "mau_mau",
  nl: "pesten",
  fr: "huit_americain",
  pt: "mau_mau",
  ru: "hundred_and_one",
};

/**
 * With the games that the reader grew up with first. `wished` is what the browser asks for, which
 * may name a country, or a language that the game does not speak.
 */
export function gamesInOrder(
  spoken: Language = language,
  wished: string = globalThis.document ? navigator.language : "",
): Preset[] {
  const [tongue = "", country = ""] = wished.split("-");
  const unspoken = tongue in LANGUAGES ? "" : tongue;
  const own = [country, unspoken, spoken.slice(0, 2)].flatMap((key) => OWN_GAMES[key] ?? []);
  return [...new Set([...own, ...(Object.keys(GAMES) as Preset[])])];
}

export const FAMILIES_DIFFER = t(
  "Families differ: each of these is one common way to play, and you can change all of it.",
);
