import { GAME_NAMES } from "../src/parts/rules/names";
import { OPTIONS, type Option } from "../src/parts/rules/options";
import { t } from "../src/platform/language/words";
import { PRESETS } from "../src/protocol";
import type { Preset } from "../src/types";

/** The games in which eights alone are special, and the options in which they differ. */
const COLUMNS = (Object.keys(GAME_NAMES) as Preset[]).filter((preset) => !PRESETS[preset].powers);
const ROWS = (Object.keys(OPTIONS) as Option[]).filter(
  (option) => new Set(COLUMNS.map((preset) => PRESETS[preset][option])).size > 1,
);

function cell(option: Option, preset: Preset): string | undefined {
  const [value, { choices }] = [PRESETS[preset][option], OPTIONS[option]];
  if (choices) return choices.find(([choice]) => choice === value)?.[1];
  return value ? t("Yes") : t("No");
}

export function PresetTable() {
  return (
    <table class="presets" aria-label={t("Four ways to draw")}>
      <thead>
        <tr>
          <th scope="col">{t("Rule")}</th>
          {COLUMNS.map((preset) => (
            <th key={preset} scope="col">
              {GAME_NAMES[preset]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map((option) => (
          <tr key={option}>
            <th scope="row">{OPTIONS[option].label}</th>
            {COLUMNS.map((preset) => (
              <td key={preset}>{cell(option, preset)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
