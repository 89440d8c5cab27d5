// The pack of four colours. Its aces are ones and its tens zeros; the pictures are their powers.
import { t } from "../../../platform/language/words";
import type { Card, Suit } from "../../../types";
import { powerLabel } from "../Badge";
import { isJoker, rankOf, suitOf } from "../cards";
import type { DeckMaker } from "../faces";
import { ranksName } from "../french/names";
import { powerOf } from "../powers";
import { ColourFace, sign } from "./Face";

const PICTURES = ["J", "Q", "K"];
const DIGITS: Record<string, string> = { A: "1", T: "0" };

const suitName = (suit: Suit) =>
  t("{suit, select, C {green} D {yellow} H {red} other {blue}}", { suit });

const SAYS = {
  match: t("Match the colour, the number or the sign."),
  wild: t("Play it on any card, and name the next colour."),
  wildIfAllowed: t("It need not match, and you name the next colour."),
  lastResort: t("You may not while you hold the colour to follow."),
  name: t("Name the colour that comes next."),
  picker: t("Name a colour"),
  sort: t("Sort by colour"),
  sorted: t("By colour"),
  passesOn: t("Another card like it passes that on."),
  sameRank: t("With a card like it"),
  restOfRank: t("Same as the others like it"),
  together: t("Cards that differ only in colour may be played together, unless they are wild."),
  sortRanks: t("Sort by number"),
  sortedRanks: t("By number"),
};

const reasons = (colour: string) => ({
  next_lacks_suit: t("The next player seems short of {colour} cards.", { colour }),
  suit_scarce: t("The others can have few {colour} cards left, if any.", { colour }),
  longest_suit: t("That moves play to the colour that the hand has most of."),
  can_follow: t("The hand has more {colour} cards for the next turn.", { colour }),
  rank_scarce: t("Fewer unseen cards can change the colour by matching that number or sign."),
  keeps_pairs: t("That keeps cards of one number or sign together, to change colour with later."),
});

export const colours: DeckMaker = (powers) => {
  const label = (key: string) => powerLabel(powerOf(key, powers)).replace(", ", " ");

  /** A picture keeps its letter where its power alone would not say what it matches. */
  function letter(key: string): string {
    const rank = rankOf(key);
    if (isJoker(key)) return "";
    if (!PICTURES.includes(rank)) return DIGITS[rank] ?? rank;
    const alike = PICTURES.filter((other) => label(other) === label(key));
    return label(key) && alike.join() === rank ? "" : rank;
  }
  const what = (key: string) => letter(key) || label(key) || t("wild");
  const cardName = (card: Card) =>
    isJoker(card)
      ? what(card)
      : t("{suit, select, C {green} D {yellow} H {red} other {blue}} {what}", {
          what: what(card),
          suit: suitOf(card),
        });

  return {
    face: (props) => <ColourFace {...props} letter={letter(props.card)} />,
    sign,
    letter,
    suitName,
    aSuit: (suit) =>
      t("{suit, select, C {a green} D {a yellow} H {a red} other {a blue}} card", {
        context: "direct object: play it",
        suit,
      }),
    aRank: (key) =>
      t("{rank, select, 8 {an} other {a}} {what}", {
        context: "direct object: a number, or a power such as skip",
        rank: rankOf(key),
        what: what(key),
      }),
    ranksName(rank) {
      if (rank in DIGITS) return t("{rank, select, A {ones} other {zeros}}", { rank });
      return /\d/.test(rank) ? ranksName(rank) : what(rank);
    },
    cardName,
    theCard: (card) =>
      t("the {card}", { context: "direct object: a card such as red 7", card: cardName(card) }),
    says: SAYS,
    reasons,
  };
};
