import { t } from "../../platform/language/words";
import type { Reacted, Said } from "../../protocol";

export type Phrase = NonNullable<Said["phrase"]>;
export type Reaction = Reacted["reaction"];

export const REACTIONS: Record<Reaction, [sign: string, words: string]> = {
  clap: ["👏", t("Applause")],
  laugh: ["😂", t("Ha ha")],
  wow: ["😮", t("Wow")],
  oops: ["🙈", t("Oops")],
  think: ["🤔", t("Hmm")],
  heart: ["❤️", t("Love it")],
};

export const PHRASES: Record<Phrase, string> = {
  hello: t("Hello!"),
  good_luck: t("Good luck!"),
  well_played: t("Well played!"),
  sorry: t("Sorry!"),
  thanks: t("Thanks!"),
  one_moment: t("One moment"),
  good_game: t("Good game"),
  again: t("One more?"),
  bye: t("Bye!"),
};

/** A phrase that this release does not know comes with its English. */
export const wordsOf = ({ phrase, text }: Said): string => (phrase && PHRASES[phrase]) || text;
