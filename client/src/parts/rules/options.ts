// Each option of the rules as the editor offers it. One with no `choices` is a switch.
import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Rules } from "../../protocol";
import { cardCount } from "../cards/names";

interface Offer<Value> {
  label: string;
  detail?: string;
  choices?: [Value, string][];
  /** Whether it makes any difference under these rules. */
  applies?: (rules: Rules) => boolean;
}

export type Option = keyof Rules;

export const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

const cards = <Size extends number>(sizes: Size[]) =>
  sizes.map((n): [Size, string] => [n, cardCount(n)]);
const numbers = (all: number[]) => all.map((n): [number, string] => [n, formatNumber(n)]);
const hasPoints = (rules: Rules) => !rules.countdown;
// These three are short for entries in the table, and give way to a table of one's own.
const hasNoTable = (rules: Rules) => !rules.powers;

export const OPTIONS: { [Key in Option]: Offer<Rules[Key]> } = {
  powers: { label: t("Special cards") },
  jokers: { label: t("Jokers"), detail: t("Two in each pack. They are always wild.") },
  action_cards: {
    label: t("Action cards"),
    detail: t("Twos: draw 2. Queen of spades: draw 5. Aces reverse."),
    applies: hasNoTable,
  },
  stack_twos: {
    label: t("Stack twos"),
    detail: t("Answer a two with a two, or draw the total."),
    applies: hasNoTable,
  },
  skip_rank: {
    label: t("Card that skips a player"),
    choices: [
      [null, t("None", { context: "no card" })],
      ["J", t("Jack")],
      ["Q", t("Queen")],
    ],
    applies: hasNoTable,
  },
  multi_play: {
    label: t("Several of a rank"),
    detail: t("Play two or more sevens, say, in one turn."),
  },
  wild_on_wild: { label: t("Wild on wild"), detail: t("A wild card may go on another.") },
  play_after_penalty: {
    label: t("Play after a penalty"),
    detail: t("Drawing a penalty does not cost your turn."),
  },
  finish_on: {
    label: t("You may go out on"),
    choices: [
      ["any", t("Any card")],
      ["not_wild", t("No wild card")],
      ["plain", t("No special card")],
    ],
  },
  no_eight_finish: { label: t("No going out on an eight") },
  last_card_call: {
    label: t("Call your last card"),
    detail: t("Say so as you go down to one card, or draw."),
  },
  call_penalty: {
    label: t("Penalty for not calling"),
    choices: cards(range(1, 5)),
    applies: (rules) => rules.last_card_call,
  },
  draw_limit: {
    label: t("Most draws in a turn"),
    choices: [[null, t("No limit")], ...cards(range(1, 10))],
  },
  voluntary_draw: { label: t("Draw by choice"), detail: t("Even when you hold a card that fits.") },
  keep_drawn: { label: t("Keep a drawn card"), detail: t("You may pass although it fits.") },
  auto_pass: { label: t("Pass for me"), detail: t("When there is nothing else to do.") },
  reshuffle: { label: t("Reshuffle"), detail: t("The pile refills an empty stock.") },
  hand_size: {
    label: t("Cards dealt"),
    choices: [[null, t("5, or 7 for two")], ...cards(range(3, 8))],
    applies: hasPoints,
  },
  pack: { label: t("Cards in a pack"), choices: cards([52, 32]) },
  packs: {
    label: t("Number of packs"),
    choices: [[null, t("As needed")], ...numbers(range(1, 4))],
  },
  starter: {
    label: t("A special card turned up first"),
    choices: [
      ["acts", t("Takes effect")],
      ["plain", t("Goes back")],
    ],
  },
  starter_eight: {
    label: t("A wild card turned up first"),
    choices: [
      ["shuffle", t("Is shuffled in")],
      ["bottom", t("Goes under")],
    ],
  },
  lead: {
    label: t("Against bots, who starts"),
    choices: [
      ["first_seat", t("Always you")],
      ["rotate", t("Each in turn")],
    ],
  },
  countdown: {
    label: t("Countdown from level"),
    choices: [[null, t("No Countdown")], ...numbers(range(2, 8))],
  },
  target: {
    label: t("Points to win"),
    choices: [
      [null, t("One round")],
      ["by_seats", t("50 a player")],
      ...numbers([50, 100, 200, 300, 500]),
    ],
    applies: hasPoints,
  },
  scoring: {
    label: t("Who scores"),
    choices: [
      ["winner", t("The winner")],
      ["penalty", t("The others; lowest wins")],
    ],
    applies: hasPoints,
  },
  blocked: {
    label: t("If nobody can move"),
    choices: [
      ["nobody", t("Nobody wins")],
      ["lowest_points", t("Fewest points wins")],
      ["fewest_cards", t("Fewest cards wins")],
    ],
    applies: hasPoints,
  },
};

export const GROUPS: [heading: string, options: Option[]][] = [
  [
    t("Playing"),
    [
      "stack_twos",
      "skip_rank",
      "multi_play",
      "wild_on_wild",
      "play_after_penalty",
      "finish_on",
      "no_eight_finish",
      "last_card_call",
      "call_penalty",
    ],
  ],
  [t("Drawing"), ["draw_limit", "voluntary_draw", "keep_drawn", "auto_pass", "reshuffle"]],
  [t("Dealing"), ["hand_size", "pack", "packs", "starter", "starter_eight", "lead"]],
  [t("Winning"), ["scoring", "blocked", "countdown"]],
];
