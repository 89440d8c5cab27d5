// The working behind a round's score, so that anybody can add it up.
import { inOrder } from "../../parts/cards/order";
import { type Powers, worth } from "../../parts/cards/powers";
import { t } from "../../platform/language/words";
import type { Result } from "../../protocol";

const total = (terms: number[]) => terms.reduce((sum, term) => sum + term, 0);

const equation = (terms: (string | number)[], sum: number) =>
  terms.join(" + ") === `${sum}` || !terms.length ? `${sum}` : `${terms.join(" + ")} = ${sum}`;

/** `hands` go by seat. `score` is the winner's, if the hands make one. */
export function sums(
  result: Result,
  powers: Powers,
): { hands: string[]; rule: string; score?: string } {
  const { winner, reason, points, penalties } = result;
  const cards = result.hands.map((hand) =>
    inOrder(hand, "rank").map((card) => worth(card, powers)),
  );
  const hands = cards.map((terms) => equation(terms, total(terms)));
  if (penalties) return { hands, rule: t("Each player adds what their own cards are worth.") };
  if (winner === null) return { hands, rule: t("Nobody scores in a drawn round.") };
  const others = cards.filter((_, seat) => seat !== winner).map(total);
  if (reason === "out") {
    const rule = t("The winner scores what the others still hold.");
    return { hands, rule, score: equation(others, points) };
  }
  if (!points)
    return { hands, rule: t("The smallest hand wins a blocked round, and scores nothing.") };
  const own = total(cards[winner] ?? []);
  return {
    hands,
    rule: t(
      "The hand worth least wins a blocked round. It scores the difference from each other hand.",
    ),
    score: equation(
      others.map((other) => `(${other} − ${own})`),
      points,
    ),
  };
}
