import { GAMES } from "../src/parts/rules/games";
import { PRESETS, type Rules } from "../src/protocol";
import type { Preset } from "../src/types";

const yesOrNo = (on: boolean) => (on ? "Yes" : "No");
const BLOCKED = { nobody: "Nobody", lowest_points: "Fewest points", fewest_cards: "Fewest cards" };

const ROWS: [heading: string, cell: (rules: Rules) => string | number][] = [
  ["Cards dealt", (rules) => rules.hand_size ?? "5, or 7 for two"],
  ["Most draws in a turn", (rules) => rules.draw_limit ?? "No limit"],
  ["Draw although a card fits", (rules) => yesOrNo(rules.voluntary_draw)],
  ["Keep a drawn card that fits", (rules) => yesOrNo(rules.keep_drawn)],
  ["Passes for you when stuck", (rules) => yesOrNo(rules.auto_pass)],
  ["The pile refills the stock", (rules) => yesOrNo(rules.reshuffle)],
  [
    "An eight turned up first",
    (rules) => (rules.starter_eight === "shuffle" ? "Is shuffled in" : "Goes under"),
  ],
  ["Who wins a blocked round", (rules) => BLOCKED[rules.blocked]],
  [
    "Who starts, against the computer",
    (rules) => (rules.lead === "rotate" ? "Each in turn" : "You"),
  ],
  [
    "Points to win",
    ({ target }) => (target === "by_seats" ? "50 a player" : (target ?? "One round")),
  ],
];

export function PresetTable() {
  const presets: Preset[] = ["classic", "free_draw", "basic", "one_draw"];
  return (
    <table class="presets" aria-label="The presets">
      <thead>
        <tr>
          <th scope="col">Rule</th>
          {presets.map((preset) => (
            <th key={preset} scope="col">
              {GAMES[preset].name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map(([heading, cell]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {presets.map((preset) => (
              <td key={preset}>{cell(PRESETS[preset])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
