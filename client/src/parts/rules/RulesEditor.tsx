import { PRESETS, type Rules } from "../../protocol";
import type { Preset } from "../../types";
import { Choice, Select, Toggle } from "../controls/fields";
import { count } from "../controls/text";
import { PRESET_WORDS } from "./words";

type Flag = { [Key in keyof Rules]: Rules[Key] extends boolean ? Key : never }[keyof Rules];
type Labelled<Key extends keyof Rules> = [Rules[Key], string][];

interface Props {
  preset: Preset;
  rules: Rules;
  /** Given all the rules, fit to send in `configure`. */
  onChange: (choice: { preset: Preset; rules: Rules }) => void;
}

const cards = (...sizes: number[]) => sizes.map((n): [number, string] => [n, count(n, "card")]);

/** Every option of the rules, in plain words. */
export function RulesEditor({ preset, rules, onChange }: Props) {
  const change = (part: Partial<Rules>) => onChange({ preset, rules: { ...rules, ...part } });
  const toggle = (key: Flag, label: string, detail?: string) => (
    <Toggle
      label={label}
      detail={detail}
      value={rules[key]}
      onChange={(on) => change({ [key]: on })}
    />
  );
  const select = <Key extends keyof Rules>(key: Key, label: string, options: Labelled<Key>) => (
    <Select
      label={label}
      value={rules[key]}
      options={options.map(([value, label]) => ({ value, label }))}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const ownTarget = typeof rules.target === "number" ? [rules.target] : [];
  const targets = [...new Set([50, 100, 200, 300, 500, ...ownTarget])].sort((a, b) => a - b);
  return (
    <div class="stack">
      <Choice
        label="Rules"
        value={preset}
        options={Object.entries(PRESET_WORDS).map(([value, { name, line }]) => ({
          value: value as Preset,
          label: name,
          detail: line,
        }))}
        onChange={(preset) => onChange({ preset, rules: PRESETS[preset] })}
      />
      <Toggle
        label="Max 3 draws then pass"
        value={rules.draw_limit === 3}
        onChange={(on) => change({ draw_limit: on ? 3 : null })}
      />
      {toggle(
        "action_cards",
        "Action cards",
        "Twos: draw 2. Queen of spades: draw 5. Aces reverse.",
      )}
      <details class="more">
        <summary>More house rules</summary>
        <div class="stack">
          {toggle("stack_twos", "Stack twos", "Answer a two with a two, or draw the total.")}
          {toggle("multi_play", "Several of a rank", "Play two or more sevens, say, in one turn.")}
          {toggle("no_eight_finish", "No going out on an eight")}
          {toggle("last_card_call", "Call your last card", "Forget, and you draw 2.")}
          {select("skip_rank", "Card that skips a player", [
            [null, "None"],
            ["J", "Jack"],
            ["Q", "Queen"],
          ])}
          {toggle("voluntary_draw", "Draw by choice", "Even when you hold a card that fits.")}
          {toggle("keep_drawn", "Keep a drawn card", "You may pass although it fits.")}
          {toggle("auto_pass", "Pass for me", "When there is nothing else to do.")}
          {toggle("reshuffle", "Reshuffle", "The pile refills an empty stock.")}
          {select("draw_limit", "Most draws in a turn", [
            [null, "No limit"],
            ...cards(1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
          ])}
          {select("hand_size", "Cards dealt", [
            [null, "5, or 7 for two"],
            ...cards(3, 4, 5, 6, 7, 8),
          ])}
          {select("target", "Points to win", [
            [null, "One round"],
            ["by_seats", "50 a player"],
            ...targets.map((n): [number, string] => [n, `${n}`]),
          ])}
          {select("blocked", "If nobody can move", [
            ["nobody", "Nobody wins"],
            ["lowest_points", "Fewest points wins"],
            ["fewest_cards", "Fewest cards wins"],
          ])}
          {select("lead", "Against bots, who starts", [
            ["first_seat", "Always you"],
            ["rotate", "Each in turn"],
          ])}
          {select("starter_eight", "An eight turned up first", [
            ["shuffle", "Is shuffled in"],
            ["bottom", "Goes under"],
          ])}
        </div>
      </details>
    </div>
  );
}
