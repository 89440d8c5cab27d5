import type { Rules } from "../src/protocol";

export interface HouseRule {
  option: keyof Rules;
  name: string;
  /** Enough for the printed guide. */
  rule: string;
  finePrint: string;
}

export const HOUSE_RULES: HouseRule[] = [
  {
    option: "action_cards",
    name: "Action cards",
    rule: "A two makes the next player draw 2 and miss a turn; the queen of spades, 5. An ace reverses play.",
    finePrint:
      "With two players an ace skips the other one. These cards also act when turned up first.",
  },
  {
    option: "stack_twos",
    name: "Stack twos",
    rule: "Answer a two with a two, or draw 2 for each one played and miss your turn.",
    finePrint: "An eight is no answer. It works with or without action cards.",
  },
  {
    option: "skip_rank",
    name: "Card that skips a player",
    rule: "Choose jacks or queens. Playing one makes the next player miss a turn.",
    finePrint: "One move never skips more than one player.",
  },
  {
    option: "multi_play",
    name: "Several of a rank",
    rule: "Play a card that fits together with others of its rank. The last one sets the suit.",
    finePrint: "Eights go one at a time. Penalties add up, and two aces cancel each other.",
  },
  {
    option: "no_eight_finish",
    name: "No going out on an eight",
    rule: "If an eight is your only card, it does not fit, and you draw.",
    finePrint: "So spend your eights a turn sooner.",
  },
  {
    option: "last_card_call",
    name: "Call your last card",
    rule: "Say “Last card” as you go down to one card, or draw 2.",
    finePrint: "Here, press Last card! and then play. A needless call costs nothing.",
  },
];
