// What rules must look like when they come from storage or from a link.
import * as v from "valibot";
import { PRESETS, type Rules } from "../../protocol";
import type { Preset } from "../../types";

export const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const PresetName = v.picklist(Object.keys(PRESETS) as Preset[]);

const Power = v.partial(
  v.object({
    wild: v.boolean(),
    does: v.nullable(
      v.picklist(["draw", "skip", "reverse", "again", "cancel", "cover", "swap", "rotate"]),
    ),
    cards: between(1, 10),
    answer: v.picklist(["none", "same", "any"]),
    points: v.nullable(between(0, 100)),
    mixes: v.boolean(),
    last_resort: v.boolean(),
    bonus: between(0, 100),
  }),
);

const OPTIONS = {
  hand_size: v.nullable(between(3, 8)),
  draw_limit: v.nullable(between(1, 10)),
  voluntary_draw: v.boolean(),
  keep_drawn: v.boolean(),
  auto_pass: v.boolean(),
  reshuffle: v.boolean(),
  starter_eight: v.picklist(["bottom", "shuffle"]),
  blocked: v.picklist(["nobody", "lowest_points", "fewest_cards"]),
  lead: v.picklist(["first_seat", "rotate", "winner"]),
  target: v.nullable(v.union([between(10, 1000), v.literal("by_seats")])),
  action_cards: v.boolean(),
  stack_twos: v.boolean(),
  skip_rank: v.nullable(v.picklist(["J", "Q"])),
  multi_play: v.boolean(),
  no_eight_finish: v.boolean(),
  last_card_call: v.boolean(),
  powers: v.nullable(v.record(v.pipe(v.string(), v.regex(/^([A2-9TJQK][CDHS]?|X[RB]?)$/)), Power)),
  pack: v.picklist([32, 36, 52, 108]),
  jokers: v.boolean(),
  packs: v.nullable(between(1, 4)),
  wild_on_wild: v.boolean(),
  play_after_penalty: v.boolean(),
  finish_on: v.picklist(["any", "not_wild", "plain"]),
  starter: v.picklist(["acts", "plain"]),
  call_penalty: between(1, 5),
  scoring: v.picklist(["winner", "penalty", "places", "knockout"]),
  countdown: v.nullable(between(2, 8)),
  faces: v.picklist(["french", "german", "swiss", "colours"]),
  draw_ends_turn: v.boolean(),
  anticlockwise: v.boolean(),
  partners: v.boolean(),
} satisfies Record<keyof Rules, unknown>;

/** Any of the options. One that this release does not know is left out. */
export const SomeRules = v.partial(v.object(OPTIONS));

/** In rules of the first format, `cards` and `answer` meant nothing on any card but a `draw`. */
export function fromFormat1<Some extends Partial<Rules>>(rules: Some): Some {
  const entries = Object.entries(rules.powers ?? {}).map(([key, power]) => {
    const { cards, answer, ...plain } = power;
    return [key, power.does === "draw" ? power : plain];
  });
  return rules.powers ? { ...rules, powers: Object.fromEntries(entries) } : rules;
}

export const LONGEST_NAME = 40;

/** `rules` has only the options that differ from the preset's. */
export const NamedRules = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  preset: PresetName,
  rules: SomeRules,
});
export type NamedRules = v.InferOutput<typeof NamedRules>;
