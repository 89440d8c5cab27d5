// The rules, put into plain words.

import { listed } from "../../platform/language/formats";
import type { RoomView, Rules } from "../../protocol";
import { count } from "../controls/text";
import { goal, targetOf } from "./goal";
import { LEVELS } from "./levels";

export { GAMES as PRESET_WORDS } from "./games";
export { goal, targetOf };

const BLOCKED: Record<Rules["blocked"], string> = {
  nobody: "the round is drawn",
  lowest_points: "the hand worth least wins",
  fewest_cards: "the smallest hand wins",
};

/** One sentence for each rule in force. */
export function rulesInWords(rules: Rules, seats: number): string[] {
  const target = targetOf(rules, seats);
  const limit = rules.draw_limit;
  const when = rules.voluntary_draw ? "Draw whenever you like" : "If nothing fits, draw";
  const howMany = rules.voluntary_draw ? "." : " until something does.";
  return [
    "Match the suit or the rank. Eights are wild.",
    `${rules.hand_size ?? (seats === 2 ? 7 : 5)} cards each${seats > 5 ? ", from two decks" : ""}.`,
    limit ? `${when}: at most ${count(limit, "card")}, then pass.` : when + howMany,
    rules.keep_drawn && "You may keep a drawn card that fits.",
    !rules.reshuffle && "The stock is not refilled.",
    rules.action_cards && "A two makes the next player draw 2, and the queen of spades 5.",
    rules.action_cards && (seats > 2 ? "An ace reverses play." : "An ace skips the other player."),
    rules.stack_twos && "Answer a two with a two, or draw 2 for each one played.",
    rules.skip_rank && `A ${rules.skip_rank === "J" ? "jack" : "queen"} skips the next player.`,
    rules.multi_play && "Cards of one rank may be played together, except eights.",
    rules.no_eight_finish && "You may not go out on an eight.",
    rules.last_card_call && "Call “Last card” as you go down to one, or draw 2.",
    !rules.reshuffle && `If nobody can move, ${BLOCKED[rules.blocked]}.`,
    target ? `The first to ${target} points wins.` : "One round decides the game.",
  ].filter((line) => typeof line === "string");
}

/** A line by which to know a game again. */
export function gameSummary({ settings, attempt, seats, you, code }: RoomView): string {
  if (settings.lesson) return "Your lesson";
  if (attempt) return `Daily #${attempt.number}`;
  const people = seats.flatMap((seat, at) => (seat && !seat.bot && at !== you ? [seat.name] : []));
  if (people.length) return `With ${listed(people)}`;
  if (!settings.private) return `Table ${code}`;
  return `${LEVELS[settings.bots].name} · ${goal(settings.rules, seats.length)}`;
}
