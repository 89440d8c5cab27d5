// Expert's advice in words: the move, then why, from the server's `cause` and `values`.
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Hint, Play } from "../../protocol";
import type { Move, Suit } from "../../types";
import { deck } from "../cards/deck";
import { suitName, theCard } from "../cards/names";

const sentences = (...all: (string | false | undefined)[]) => all.filter(Boolean).join(" ");

/** `names` go by seat. */
const swapWith = ({ seat }: Play, names: string[]) =>
  typeof seat === "number" && t("The swap is with {name}.", { name: names[seat] ?? "" });

function theMove(move: Move, names: string[]): string {
  if (move.t !== "play") return move.t === "draw" ? t("Draw.") : t("Pass.");
  const cards = listed([move.card, ...(move.also ?? [])].map(theCard));
  return sentences(
    move.suit
      ? t("Play {cards} and name {suit}.", { cards, suit: suitName(move.suit) })
      : t("Play {cards}.", { cards }),
    swapWith(move, names),
    move.call && t("“Last card” is called with it."),
  );
}

/** The reason alone, worded for a hint and a replay alike. Empty for a cause that is new to us. */
export function reasonFor({ cause, values }: Pick<Hint, "cause" | "values">): string {
  const [suit, n] = [suitName(values?.suit as Suit), Number(values?.count ?? 0)];
  const reasons: Record<string, string> = {
    goes_out: t("That wins the round."),
    next_level: t("That empties the hand, and goes down a level."),
    takes_place: t("That empties the hand, ahead of all who are still in."),
    take_skip: t("Nothing in the hand passes the skip on."),
    save_skip: t("That keeps the answer for a later skip."),
    passes_skip: t("That passes the skip on."),
    smaller_hand: t("That brings a hand with {n, plural, one {# card} other {# cards}} fewer.", {
      n,
    }),
    moves_hands: t("That makes hands change places."),
    can_cover: t("The hand can cover it, and so sheds another card."),
    nothing_fits: t("Nothing in the hand fits."),
    barred_last_card: t("The rules bar going out on the card that is left."),
    must_pass: t("Nothing fits, and no more cards may be taken."),
    keep_card: t("That keeps what fits for later."),
    take_debt: t("Nothing in the hand answers the penalty."),
    save_answer: t("That keeps the answer for a later penalty."),
    passes_debt: t("That passes the penalty on."),
    cancels_debt: t("That cancels the penalty."),
    sheds_many: t("That sheds {n, plural, one {# card} other {# cards}} at once.", { n }),
    only_card: t("Nothing else fits."),
    only_wild: t("Only a wild card fits."),
    saves_wild: t("That saves the wild card for later."),
    makes_draw: t("The next player faces a penalty of {n, plural, one {# card} other {# cards}}.", {
      n,
    }),
    skips: t("The next player misses a turn."),
    plays_again: t("That earns another turn."),
    next_lacks_suit: t("The next player seems short of {suit}.", { suit }),
    suit_scarce: t("The others can have few {suit} left, if any.", { suit }),
    longest_suit: t("That moves play to the hand’s longest suit."),
    can_follow: t("The hand has more {suit} for the next turn.", { suit }),
    keeps_pairs: t("That keeps cards of one rank together, to change suit with later."),
    sheds_points: t("That sheds the most points without spending a wild card."),
    keeps_options: t("That keeps the other cards for later."),
    sheds_card: t("That sheds a card."),
    rank_scarce: t("Fewer unseen cards can change the suit by matching that rank."),
    better_odds: t("That wins more often, over the ways that the unseen cards can lie."),
    call_last_card: t("A missed call costs cards."),
  };
  return { ...reasons, ...deck.value.reasons?.(suit) }[cause ?? ""] ?? "";
}

export const hintInWords = (hint: Hint, names: string[] = []): string =>
  sentences(theMove(hint.move, names), reasonFor(hint));

/** What Expert would have done instead. */
export function markInWords({ move }: Pick<Hint, "move">, names: string[] = []): string {
  if (move.t === "draw") return t("Expert would have drawn.");
  if (move.t === "pass") return t("Expert would have passed.");
  const cards = listed([move.card, ...(move.also ?? [])].map(theCard));
  return sentences(
    move.suit
      ? t("Expert would have played {cards} and named {suit}.", {
          cards,
          suit: suitName(move.suit),
        })
      : t("Expert would have played {cards}.", { cards }),
    swapWith(move, names),
    move.call && t("“Last card” is called with it."),
  );
}
