import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { Choice } from "../../parts/controls/fields";
import { games, statistics } from "../../parts/records/records";
import { LEVELS } from "../../parts/rules/levels";
import { PACES } from "../../parts/rules/paces";
import { RulesEditor } from "../../parts/rules/RulesEditor";
import { goal } from "../../parts/rules/words";
import { changeSetup, dealtRules, type Setup, setup } from "../../platform/device/setup";
import { PRESETS } from "../../protocol";
import type { Level } from "../../types";
import { LEVEL_ORDER } from "../../types";
import "./setup.css";

const USUAL_OPPONENTS = 3;
const MOST_OPPONENTS = 7;
const DAILY: Partial<Setup> = {
  level: "medium",
  opponents: 2,
  preset: "classic",
  rules: { ...PRESETS.classic, target: null },
};

function recordAt(level: Level): string | undefined {
  const { played, wins } = statistics(games.value.filter((game) => game.level === level));
  return played ? `Won ${wins} of ${played}` : "Not played yet";
}

/** The choices for a game against the computer. */
export function SetupFields() {
  const chosen = setup.value;
  const daily = chosen.mode === "daily";
  const shown = daily ? { ...chosen, ...DAILY } : chosen;
  const bigTable = useSignal(chosen.opponents > USUAL_OPPONENTS);
  const match = goal(dealtRules({ ...chosen, mode: "match" }), chosen.opponents + 1);
  return (
    <>
      <Choice<Setup["mode"]>
        label="Game"
        value={chosen.mode}
        options={[
          { value: "round", label: "Single Round" },
          { value: "match", label: match },
          { value: "daily", label: "Daily" },
        ]}
        onChange={(mode) => changeSetup({ mode })}
      />
      {daily && (
        <p class="muted">Everyone plays the same daily deal, so its settings are locked.</p>
      )}
      <fieldset class="stack" disabled={daily}>
        <div class="opponents">
          <Choice
            label="Opponents"
            value={shown.opponents}
            options={Array.from(
              { length: bigTable.value ? MOST_OPPONENTS : USUAL_OPPONENTS },
              (_, at) => ({
                value: at + 1,
                label: `${at + 1}`,
              }),
            )}
            onChange={(opponents) => changeSetup({ opponents })}
          />
          {!bigTable.value && (
            <Button aria-label="More opponents" onClick={() => (bigTable.value = true)}>
              More
            </Button>
          )}
        </div>
        <Choice
          label="Difficulty"
          value={shown.level}
          options={LEVEL_ORDER.map((value) => ({
            value,
            label: LEVELS[value].name,
            detail: LEVELS[value].line,
            aside: recordAt(value),
          }))}
          onChange={(level) => changeSetup({ level })}
        />
        <RulesEditor
          preset={shown.preset}
          rules={shown.rules}
          onChange={({ preset, rules }) => {
            // Choosing the points to win chooses the kind of game as well.
            const retargeted = preset === chosen.preset && rules.target !== chosen.rules.target;
            const mode = rules.target ? "match" : "round";
            changeSetup({ preset, rules, mode: retargeted ? mode : chosen.mode });
          }}
        />
      </fieldset>
      <Choice
        label="Computer’s pace"
        value={chosen.botDelayMs}
        options={PACES}
        onChange={(botDelayMs) => changeSetup({ botDelayMs })}
      />
    </>
  );
}
