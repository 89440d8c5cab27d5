// The words for each power. A new power needs an entry in EFFECTS, and a badge in cards/Badge.tsx.
import { capital, listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Power, Rules } from "../../protocol";
import { RANKS, SUITS } from "../cards/cards";
import { deckFor } from "../cards/deck";
import type { Deck } from "../cards/faces";
import { powerOf, WILD } from "../cards/powers";
import { countsPoints } from "./goal";
import type { PowerMap } from "./houseRules";

interface Effect {
  /** In the editor's list. */
  label: string;
  /** `seats` is unknown on a printed page. `passesOn` stands in where "this rank" would be wrong. */
  says: (power: Power, seats?: number, passesOn?: string) => string;
}

const SKIPS = t("The next player misses a turn.");
const ITS_LIKE_PASSES = t("Another of this rank with such a power passes it on.");

export const EFFECTS: Record<NonNullable<Power["does"]>, Effect> = {
  draw: {
    label: t("Makes the next player draw"),
    says: ({ cards: n = 2, answer }, _, passesOn) => {
      const draws = t("The next player draws {n, plural, one {# card} other {# cards}}.", { n });
      if (answer === "same" && passesOn) return `${draws} ${passesOn}`;
      if (answer === "same") return `${draws} ${t("Another of this rank passes the penalty on.")}`;
      if (answer === "any") return `${draws} ${t("Any penalty card passes the penalty on.")}`;
      return draws;
    },
  },
  skip: {
    label: t("Skips the next player"),
    says: ({ answer }, _, passesOn) =>
      answer === "same"
        ? `${SKIPS} ${passesOn ?? t("Another of this rank passes the skip on.")}`
        : SKIPS,
  },
  reverse: {
    label: t("Reverses play"),
    says: (_, seats) => {
      if (!seats) return t("Play changes direction. With two players, the other misses a turn.");
      return seats === 2 ? SKIPS : t("Play changes direction.");
    },
  },
  again: { label: t("Gives you another turn"), says: () => t("You play again.") },
  cancel: {
    label: t("Cancels a penalty"),
    says: () => t("It cancels a penalty that can be passed on."),
  },
  cover: {
    label: t("Must be covered"),
    says: () =>
      t("You must play another card on it, and draw until one fits. Nobody goes out on it."),
  },
  swap: { label: t("Swaps two hands"), says: () => t("Swap hands with a player of your choice.") },
  rotate: {
    label: t("Moves every hand on"),
    says: () => t("Everyone passes their hand to the next player."),
  },
};

export const WILD_WORDS = {
  label: t("Wild"),
  says: t("It need not match, and you name the next suit."),
};

/** It goes on any card only where no other wild card, penalty or skip can bar it. */
export function wildInWords(rules: Rules, powers: PowerMap): string {
  const { says } = deckFor(rules, powers);
  const isBarred =
    !rules.wild_on_wild || Object.values(powers).some(({ answer = "none" }) => answer !== "none");
  if (isBarred) return says?.wildIfAllowed ?? WILD_WORDS.says;
  return says?.wild ?? t("Play it on any card, and name the next suit.");
}

const NO_POWER = t("No special power.");

export const LAST_RESORT = {
  label: t("Only as a last resort"),
  says: t("You may not while you can follow suit."),
};

/** What a rank or a card does, under the table of powers in force. */
export function powerInWords(key: string, rules: Rules, powers: PowerMap, seats?: number): string {
  const [power, deck, rank] = [powerOf(key, powers), deckFor(rules, powers), key.charAt(0)];
  const ofRank = (rank === "X" ? ["R", "B"] : SUITS).map((suit) => powerOf(rank + suit, powers));
  const isWholeRank = ofRank.every(({ does }) => does === power.does);
  const passesOn = deck.says?.passesOn ?? (isWholeRank ? undefined : ITS_LIKE_PASSES);
  const said = [
    power.wild && wildInWords(rules, powers),
    power.wild && power.last_resort && (deck.says?.lastResort ?? LAST_RESORT.says),
    power.does && EFFECTS[power.does].says(power, seats, passesOn),
    power.bonus &&
      t(
        "Go out on it, and {n, plural, one {# point comes} other {# points come}} off your score.",
        {
          n: power.bonus,
        },
      ),
  ];
  return said.filter(Boolean).join(" ") || NO_POWER;
}

/** "queens" for a rank, "queen of spades" for a card. */
export const keyName = (key: string, deck: Deck): string =>
  key.length > 1 ? deck.cardName(key) : deck.ranksName(key);

export interface Special {
  /** The ranks and cards that share the power. None, for Countdown's wild rank. */
  keys: string[];
  power: Power;
  name: string;
  says: string;
}

const place = (key: string) => `${RANKS}X`.indexOf(key.charAt(0));

/** The table in force, with a row for each thing that cards do. Wild cards come first. */
export function specialCards(rules: Rules, powers: PowerMap, seats?: number): Special[] {
  const entries = Object.entries(powers).sort(
    ([a, one], [b, other]) =>
      Number(!one.wild) - Number(!other.wild) || place(a) - place(b) || a.localeCompare(b),
  );
  const rows = new Map<string, { keys: string[]; power: Power }>();
  const deck = deckFor(rules, powers);
  for (const [key, power] of entries) {
    const n = countsPoints(rules) ? rules.powers?.[key]?.points : null;
    // A plain card is worth a row only as an exception to its rank.
    const isPlain = !power.wild && !power.does && !power.bonus;
    if (isPlain && key.length === 1 && typeof n !== "number") continue;
    const worth =
      typeof n === "number"
        ? ` ${t("In a hand it counts {n, plural, one {# point} other {# points}}.", { n })}`
        : "";
    const says = powerInWords(key, rules, powers, seats) + worth;
    rows.set(says, { keys: [...(rows.get(says)?.keys ?? []), key], power });
  }
  const byLevel = {
    keys: [],
    power: WILD,
    name: t("The rank of your level"),
    says: `${wildInWords(rules, powers)} ${t("It has no other power for you.")}`,
  };
  return [
    ...(rules.countdown ? [byLevel] : []),
    ...[...rows].map(([says, row]) => ({
      ...row,
      says,
      name: capital(listed(row.keys.map((key) => keyName(key, deck)))),
    })),
  ];
}
