// Each option of the rules as the editor offers it. One with no `choices` is a switch.
import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Rules } from "../../protocol";
import { cardCount } from "../cards/names";
import { suitsScoring, withJokers, withPack, withScoring } from "./edits";
import { type Game, houseRules } from "./houseRules";

export const GROUPS = {
  playing: t("Playing"),
  drawing: t("Drawing"),
  dealing: t("Dealing"),
  winning: t("Winning"),
};

export interface Offer<Value = unknown> {
  label: string;
  /** Where the editor lists it. One with none has a place of its own. */
  group?: keyof typeof GROUPS;
  detail?: string;
  choices?: [Value, string][];
  /** Whether it makes any difference under these rules. */
  applies?: (rules: Rules) => boolean;
  /** Whether a choice can be made under these rules. */
  offers?(value: Value, rules: Rules): boolean;
  /** For a control that stands for more than its own option. */
  read?(rules: Rules): Value;
  write?(value: Value, rules: Rules): Partial<Rules>;
}

/** Options that are another way to say what some control sets, and so have none of their own. */
const SET_BY = {
  action_cards: "powers",
  stack_twos: "powers",
  skip_rank: "powers",
  no_eight_finish: "finish_on",
} as const;

export type Option = Exclude<keyof Rules, keyof typeof SET_BY>;

export const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

const cards = <Size extends number>(sizes: Size[]) =>
  sizes.map((n): [Size, string] => [n, cardCount(n)]);
const numbers = (all: number[]) => all.map((n): [number, string] => [n, formatNumber(n)]);
const hasPoints = (rules: Rules) => !rules.countdown;

/** As "plain,8" where eights are barred too. */
type LastCard = `${Rules["finish_on"]}${"" | ",8"}`;

export const OPTIONS: { [Key in Option]: Offer<Key extends "finish_on" ? LastCard : Rules[Key]> } =
  {
    powers: { label: t("Special cards") },
    partners: {
      group: "playing",
      label: t("Partners"),
      detail: t("Two sides, in alternate seats. For four, six or more."),
    },
    anticlockwise: { group: "playing", label: t("Play anticlockwise") },
    multi_play: {
      group: "playing",
      label: t("Several at once"),
      detail: t("Play two or more sevens, say, in one turn."),
    },
    wild_on_wild: {
      group: "playing",
      label: t("Wild on wild"),
      detail: t("A wild card may go on another."),
    },
    play_after_penalty: {
      group: "playing",
      label: t("Play after a penalty"),
      detail: t("Drawing a penalty does not cost your turn."),
    },
    finish_on: {
      group: "playing",
      label: t("You may go out on"),
      choices: [
        ["any", t("Any card")],
        ["any,8", t("No eight")],
        ["not_wild", t("No wild card")],
        ["not_wild,8", t("No wild card or eight")],
        ["plain", t("No special card")],
        ["plain,8", t("No special card or eight")],
      ],
      read: ({ finish_on, no_eight_finish }) => (no_eight_finish ? `${finish_on},8` : finish_on),
      write: (value) => ({
        finish_on: value.replace(",8", "") as Rules["finish_on"],
        no_eight_finish: value.endsWith(",8"),
      }),
    },
    last_card_call: {
      group: "playing",
      label: t("Call your last card"),
      detail: t("Say so as you go down to one card, or draw."),
    },
    call_penalty: {
      group: "playing",
      label: t("Penalty for not calling"),
      choices: cards(range(1, 5)),
      applies: (rules) => rules.last_card_call,
    },
    draw_limit: {
      group: "drawing",
      label: t("Most draws in a turn"),
      choices: [[null, t("No limit")], ...cards(range(1, 10))],
    },
    draw_ends_turn: {
      group: "drawing",
      label: t("Drawing ends your turn"),
      detail: t("After the last draw allowed, even if it fits."),
      applies: (rules) => rules.draw_limit !== null,
    },
    voluntary_draw: {
      group: "drawing",
      label: t("Draw by choice"),
      detail: t("Even when you hold a card that fits."),
    },
    keep_drawn: {
      group: "drawing",
      label: t("Keep a drawn card"),
      detail: t("You may pass although it fits."),
      applies: (rules) => !(rules.draw_ends_turn && rules.draw_limit === 1),
    },
    auto_pass: {
      group: "drawing",
      label: t("Pass for me"),
      detail: t("When there is nothing else to do."),
    },
    reshuffle: {
      group: "drawing",
      label: t("Reshuffle"),
      detail: t("The pile refills an empty stock."),
    },
    hand_size: {
      group: "dealing",
      label: t("Cards dealt"),
      choices: [[null, t("5, or 7 for two")], ...cards(range(3, 8))],
      applies: hasPoints,
    },
    pack: {
      group: "dealing",
      label: t("Cards in a pack"),
      choices: cards([32, 36, 52, 108]),
      write: (pack, rules) => withPack(rules, pack),
    },
    faces: {
      group: "dealing",
      label: t("Card faces"),
      choices: [
        ["french", t("French", { context: "card faces" })],
        ["german", t("German", { context: "card faces" })],
        ["swiss", t("Swiss", { context: "card faces" })],
        ["colours", t("Four colours")],
      ],
      applies: (rules) => rules.pack !== 52,
      offers: (faces, { pack }) => faces === "french" || (faces === "colours") === (pack === 108),
    },
    jokers: {
      group: "dealing",
      label: t("Jokers"),
      detail: t("Two in each pack. They are always wild."),
      applies: (rules) => rules.pack !== 108,
      write: (on, rules) => withJokers(rules, on),
    },
    packs: {
      group: "dealing",
      label: t("Number of packs"),
      choices: [[null, t("As needed")], ...numbers(range(1, 4))],
    },
    starter: {
      group: "dealing",
      label: t("A special card turned up first"),
      choices: [
        ["acts", t("Takes effect")],
        ["plain", t("Goes back")],
      ],
    },
    starter_eight: {
      group: "dealing",
      label: t("A wild card turned up first"),
      choices: [
        ["shuffle", t("Is shuffled in")],
        ["bottom", t("Goes under")],
      ],
    },
    lead: {
      group: "dealing",
      label: t("Who starts"),
      choices: [
        ["first_seat", t("You, against bots")],
        ["rotate", t("Each in turn")],
        ["winner", t("The last winner")],
      ],
    },
    countdown: {
      group: "winning",
      label: t("Countdown from level"),
      choices: [[null, t("No Countdown")], ...numbers(range(2, 8))],
    },
    target: {
      label: t("Points to win"),
      choices: [
        [null, t("One round")],
        ["by_seats", t("50 a player")],
        ...numbers([10, 20, 50, 100, 101, 200, 300, 500]),
      ],
      offers: (target, { scoring }) => suitsScoring(target, scoring),
      applies: hasPoints,
    },
    scoring: {
      group: "winning",
      label: t("Who scores"),
      choices: [
        ["winner", t("The winner")],
        ["penalty", t("The others; lowest wins")],
        ["knockout", t("The others, until one is left")],
        ["places", t("Everyone, by place")],
      ],
      write: (scoring, rules) => withScoring(rules, scoring),
      applies: hasPoints,
    },
    blocked: {
      group: "winning",
      label: t("If nobody can move"),
      choices: [
        ["nobody", t("Nobody wins")],
        ["lowest_points", t("Fewest points wins")],
        ["fewest_cards", t("Fewest cards wins")],
      ],
      applies: (rules) => hasPoints(rules) && rules.scoring !== "places",
    },
  };

const ALL = Object.keys(OPTIONS) as Option[];

export const optionsIn = (group: string): Option[] =>
  ALL.filter((option) => OPTIONS[option].group === group);

/** The controls that differ from the named game's. */
export function changedOptions(game: Game): Option[] {
  const changed = Object.keys(houseRules(game)).map(
    (key) => SET_BY[key as keyof typeof SET_BY] ?? key,
  );
  return ALL.filter((option) => changed.some((each) => each === option));
}
