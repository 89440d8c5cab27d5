// Events in words, for the move log and the live region.

import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Drew, Event, Played, RoundOver } from "../../protocol";
import { suitName, theCard } from "../cards/names";
import type { Cast } from "./cast";
import { more } from "./more";

/** Null for "you". */
type Name = string | null;

/** A line for each event that is worth one. Where seats changed hands, the cast goes by event. */
export function narrate(events: Event[], cast: Cast | ((at: number) => Cast)): string[] {
  const wentOut = events.some((event) => event.e === "round_over" && event.reason === "out");
  const lastPlay = wentOut && events.findLast(({ e }) => e === "played");
  return events.flatMap((event, at) => {
    const then = typeof cast === "function" ? cast(at) : cast;
    const name = nameIn(event, then);
    if (event.e === "played") return played(event, name, event !== lastPlay && event.wild);
    if (event.e === "drew") return event.count ? drew(event, name, isPenalty(events, at)) : [];
    // Whoever passes when halted is skipped, which says it all.
    if (event.e === "passed" && events[at + 1]?.e === "skipped") return [];
    return more.value?.lineFor(event, name, then) ?? lineFor(event, name) ?? [];
  });
}

/** The new hand of somebody who went down a level is not drawn by choice, but is no penalty. */
export function isPenalty(events: Event[], at: number): boolean {
  const event = events[at];
  const before = events.slice(0, at).findLast(({ e }) => e !== "reshuffled");
  return event?.e === "drew" && event.penalty && before?.e !== "levelled";
}

function nameIn(event: Event, { names, you }: Cast): Name {
  const seat = "winner" in event ? event.winner : "seat" in event ? event.seat : null;
  const name = names[seat ?? -1] ?? "";
  if ("auto" in event && event.auto) return t("{name} (stand-in)", { name });
  return seat === you ? null : name;
}

function played(event: Played, name: Name, namesSuit: boolean): string {
  const [card, suit] = [theCard(event.card), suitName(event.suit)];
  if (name === null) {
    return namesSuit
      ? t("You played {card}: now {suit}.", { card, suit })
      : t("You played {card}.", { card });
  }
  return namesSuit
    ? t("{name} played {card}: now {suit}.", { name, card, suit })
    : t("{name} played {card}.", { name, card });
}

function drew(event: Drew, name: Name, penalty: boolean): string {
  const cards = event.cards
    ? listed(event.cards.map(theCard))
    : t("{n, plural, one {# card} other {# cards}}", { context: "direct object", n: event.count });
  if (penalty && more.value) return more.value.hadToDraw(name, cards);
  return name === null
    ? t("You drew {cards}.", { cards })
    : t("{name} drew {cards}.", { name, cards });
}

function roundOver({ winner, points: n }: RoundOver, name: Name): string {
  if (winner === null) return t("The round is drawn.");
  if (!n) return name === null ? t("You won the round.") : t("{name} won the round.", { name });
  return name === null
    ? t("You won the round and {n, plural, one {# point} other {# points}}.", { n })
    : t("{name} won the round and {n, plural, one {# point} other {# points}}.", { name, n });
}

function lineFor(event: Event, name: Name): string | null {
  const you = name === null;
  switch (event.e) {
    case "dealt":
      return t("New deal. The pile shows {card}.", { card: theCard(event.top) });
    case "passed":
      return you ? t("You passed.") : t("{name} passed.", { name });
    case "last_card":
      return you ? t("You have one card left!") : t("{name} has one card left!", { name });
    case "reshuffled":
      return t("The pile was shuffled into a new stock.");
    case "round_over":
      return roundOver(event, name);
    case "match_over":
      if (event.winner === null) return null;
      return you ? t("You won the game.") : t("{name} won the game.", { name });
    default:
      return null;
  }
}
