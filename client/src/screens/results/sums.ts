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
  const { winner, reason, points, penalties, gains, places } = result;
  const cards = result.hands.map((hand) =>
    inOrder(hand, "rank").map((card) => worth(card, powers)),
  );
  const hands = cards.map((terms) => equation(terms, total(terms)));
  if (places) {
    const rule = t("Each player scores a point for everybody who finished after them.");
    return { hands: (gains ?? []).map(String), rule };
  }
  const bonus = Math.min(...(penalties ?? []));
  if (winner !== null && bonus < 0) {
    return {
      hands: hands.with(winner, `−${-bonus}`),
      rule: t("Each player adds what their own cards are worth. The last card earned a bonus."),
    };
  }
  if (penalties) return { hands, rule: t("Each player adds what their own cards are worth.") };
  if (winner === null) return { hands, rule: t("Nobody scores in a drawn round.") };
  if (gains) return { hands, ...betweenSides(result, cards.map(total), winner) };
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

function betweenSides({ reason, points }: Result, worths: number[], winner: number) {
  const side = (of: number) => worths.filter((_, seat) => seat % 2 === of % 2);
  const [own, other] = [side(winner), side(winner + 1)];
  if (reason === "out") {
    const rule = t("Each of the winning side scores what the other side still holds.");
    return { rule, score: equation(other, points) };
  }
  if (!points)
    return { rule: t("The side with fewer cards wins a blocked round, and scores nothing.") };
  return {
    rule: t("The side whose cards are worth less wins a blocked round, and scores the difference."),
    score: `${total(other)} − ${total(own)} = ${points}`,
  };
}
