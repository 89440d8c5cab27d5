// The rules besides the special cards, a sentence for each. docs/rules.md is the exact statement.
import { t } from "../../platform/language/words";
import type { Power, Rules } from "../../protocol";
import { deckFor } from "../cards/deck";
import { lowestWins, targetOf } from "./goal";
import type { PowerMap } from "./houseRules";

const said = (...lines: (string | false | null | 0)[]): string[] =>
  lines.filter((line) => typeof line === "string");

const ACT_AS_STARTER: Power["does"][] = ["draw", "skip", "reverse"];

const anyWild = (rules: Rules, powers: PowerMap) =>
  Boolean(rules.countdown) || Object.values(powers).some(({ wild }) => wild);

/** `seats` is unknown on a printed page. */
export function dealing(rules: Rules, seats?: number): string[] {
  const n = rules.countdown ?? rules.hand_size ?? (seats && (seats === 2 ? 7 : 5));
  const manyPlayers = !seats || seats > 4;
  return said(
    n
      ? t("Deal {n, plural, one {# card} other {# cards}} each.", { n })
      : t("Deal five cards each, or seven each for two players."),
    rules.packs
      ? t("Use {n, plural, one {# pack} other {# packs}}.", { n: rules.packs })
      : manyPlayers &&
          (rules.pack === 108
            ? t("Use one pack, or two from eleven players.")
            : t("Use one pack, two from six players, and more if cards would run short.")),
    rules.pack === 32 && t("The pack has 32 cards: sevens and up, with the aces."),
    rules.pack === 36 && t("The pack has 36 cards: sixes and up, with the aces."),
    rules.pack === 108 && t("The pack has 108 cards. Eight of them are wild, and most come twice."),
    rules.jokers && rules.pack !== 108 && t("Each pack has two jokers."),
  );
}

export function starting(rules: Rules, powers: PowerMap): string[] {
  const acts = rules.starter === "acts";
  return said(
    rules.anticlockwise
      ? t(
          "The rest lie face down as the stock. Turn one up to start the pile, and play anticlockwise.",
        )
      : t(
          "The rest lie face down as the stock. Turn one up to start the pile, and play clockwise.",
        ),
    rules.lead === "winner" && t("Whoever won the last round plays first."),
    !acts && t("If the card turned up is a special one, put it back and turn another."),
    acts &&
      anyWild(rules, powers) &&
      t("If the card turned up is wild, put it back and turn another."),
    acts &&
      Object.values(powers).some(({ wild, does }) => !wild && ACT_AS_STARTER.includes(does)) &&
      t("A penalty, skip or reverse that is turned up acts on the first player."),
  );
}

export function drawing(rules: Rules): string[] {
  const n = rules.draw_limit;
  return said(
    rules.voluntary_draw
      ? t("You may draw even when a card fits.")
      : t("If a card fits, you must play. If none does, draw."),
    !n && t("There is no limit on draws."),
    n &&
      (rules.draw_ends_turn
        ? t(
            "{n, plural, one {Drawing a card ends} other {Drawing # cards ends}} your turn, even if what you draw fits.",
            { n },
          )
        : t(
            "Draw at most {n, plural, one {# card} other {# cards}} in a turn, then play or pass.",
            {
              n,
            },
          )),
    !(n === 1 && rules.draw_ends_turn) &&
      (rules.keep_drawn
        ? t("After a draw you may pass instead of playing a card that fits.")
        : t("You may not pass while a card fits.")),
  );
}

export const refilling = ({ reshuffle }: Rules): string =>
  reshuffle
    ? t("When the stock runs out, shuffle the pile, all but its top card, into a new one.")
    : t("The stock is not refilled.");

export function playing(rules: Rules, powers: PowerMap): string[] {
  const penalties = Object.values(powers).filter(({ does }) => does === "draw");
  const wild = anyWild(rules, powers);
  return said(
    penalties.some(({ answer = "none" }) => answer !== "none") &&
      t("Penalties that are passed on add up. Being wild does not make a card an answer."),
    penalties.length &&
      (rules.play_after_penalty
        ? t("Whoever draws a penalty then plays as usual.")
        : t("Whoever draws a penalty also misses their turn.")),
    wild && !rules.wild_on_wild && t("A wild card may not go on a wild card."),
    rules.multi_play &&
      (deckFor(rules, powers).says?.together ??
        t("Cards of one rank and power may be played together, unless they are wild.")),
    rules.finish_on === "plain" && t("You may not go out on a special card."),
    wild && rules.finish_on === "not_wild" && t("You may not go out on a wild card."),
    rules.no_eight_finish && t("You may not go out on an eight."),
    rules.last_card_call &&
      t("Call “Last card” as you go down to one, or draw {n}.", { n: rules.call_penalty }),
  );
}

export function blocking(rules: Rules): string {
  const { countdown, scoring, target, partners } = rules;
  if (countdown) return t("If nobody can move, the lowest level wins, then the smallest hand.");
  if (scoring === "places") return t("If nobody can move, smaller hands take the better places.");
  if (lowestWins(rules) && target) return t("If nobody can move, the round ends there.");
  // With no target, the one round's scores decide.
  const blocked = lowestWins(rules) ? "lowest_points" : rules.blocked;
  if (partners && blocked !== "nobody") {
    return blocked === "lowest_points"
      ? t("If nobody can move, the side whose cards are worth least wins.")
      : t("If nobody can move, the side with fewer cards wins.");
  }
  return {
    nobody: t("If nobody can move, the round is drawn."),
    lowest_points: t("If nobody can move, the hand worth least wins."),
    fewest_cards: t("If nobody can move, the smallest hand wins."),
  }[blocked];
}

export const winning = (rules: Rules, seats?: number): string[] =>
  said(
    rules.partners &&
      t("Every other player is on your side. When one of you goes out, you all win."),
    ...scoring(rules, seats),
  );

function scoring(rules: Rules, seats?: number): string[] {
  if (rules.countdown) {
    return [
      t("Everyone starts at level {level}. That rank is wild for you, and at level 1 the ace.", {
        level: rules.countdown,
      }),
      t("Empty your hand to go down a level, and take as many cards as your new level."),
      t("The first to go out at level 1 wins."),
    ];
  }
  const target = targetOf(rules, seats ?? 1);
  const forPlaces =
    rules.scoring === "places" &&
    t("Whoever goes out takes the next place, and the rest play on until one is left.");
  if (!target) return said(forPlaces, t("One round decides the game."));
  const each = rules.target === "by_seats" && !seats;
  const lowest = rules.scoring === "penalty";
  const knockout = rules.scoring === "knockout";
  return said(
    forPlaces,
    forPlaces && t("You score a point for each player who finishes after you."),
    lowestWins(rules) && t("When a round ends, the cards that you still hold count against you."),
    rules.scoring === "winner" &&
      (rules.partners
        ? t("Each of the winning side scores the cards left on the other side.")
        : t("Whoever goes out scores the cards left in the other hands.")),
    each && t("The target is 50 points for each player at the table."),
    knockout &&
      t("Above {target} you are out of the game. Land on it exactly, and you go back to 0.", {
        target: each ? t("the target", { context: "above it" }) : target,
      }),
    knockout && t("The last player left wins."),
    lowest && each && t("When somebody reaches it, the lowest score wins."),
    lowest && !each && t("When somebody reaches {target}, the lowest score wins.", { target }),
    !lowestWins(rules) && !each && t("The first to {target} points wins.", { target }),
  );
}

/** What a player at the table needs. The server sees to the rest. */
export const inForce = (rules: Rules, powers: PowerMap, seats?: number): string[] => [
  deckFor(rules, powers).says?.match ?? t("Match the suit or the rank."),
  ...dealing(rules, seats),
  ...drawing(rules),
  ...(rules.reshuffle ? [] : [refilling(rules), blocking(rules)]),
  ...playing(rules, powers),
  ...winning(rules, seats),
];
