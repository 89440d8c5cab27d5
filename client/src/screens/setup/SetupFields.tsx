import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { Choice } from "../../parts/controls/fields";
import { games, statistics } from "../../parts/records/records";
import { useChecked } from "../../parts/rules/checking";
import { goal } from "../../parts/rules/goal";
import { LADDER, rung } from "../../parts/rules/ladder";
import { range } from "../../parts/rules/options";
import { PACES } from "../../parts/rules/paces";
import { RulesEditor, RulesProblem } from "../../parts/rules/RulesEditor";
import {
  changeSetup,
  dealtRules,
  MOST_OPPONENTS,
  type Setup,
  setup,
} from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { PRESETS } from "../../protocol";
import { LEVEL_ORDER, type Level } from "../../types";
import { asLongAs, planOf, setupFor } from "./plan";
import "./setup.css";

const USUAL_OPPONENTS = 3;
const DAILY: Partial<Setup> = {
  level: "medium",
  opponents: 2,
  preset: "classic",
  rules: PRESETS.classic,
};

function recordAt(level: Level): string {
  const { played, wins } = statistics(games.value.filter((game) => game.level === level));
  return played ? t("Won {wins} of {played}", { wins, played }) : t("Not played yet");
}

/** Countdown is one long round, so it has no match to offer. */
function modes(chosen: Setup) {
  const named = (mode: Setup["mode"]) => ({
    value: mode,
    label: goal(dealtRules({ ...chosen, mode }), chosen.opponents + 1),
  });
  const own = chosen.rules.countdown
    ? [named(chosen.mode === "match" ? "match" : "round")]
    : [named("round"), named("match")];
  return [...own, { value: "daily" as const, label: t("Daily") }];
}

/** The choices for a game against the computer. */
export function SetupFields() {
  const chosen = setup.value;
  const daily = chosen.mode === "daily";
  const shown = daily ? { ...chosen, ...DAILY } : chosen;
  const bigTable = useSignal(chosen.opponents > USUAL_OPPONENTS);
  const checked = useChecked(planOf(shown), {
    show: (plan) => changeSetup(setupFor(plan, setup.value)),
  });
  return (
    <>
      <Choice
        label={t("Game")}
        value={chosen.mode}
        options={modes(chosen)}
        onChange={(mode) => changeSetup({ mode })}
      />
      {daily && (
        <p class="muted">{t("Everyone plays the same daily deal, so its settings are locked.")}</p>
      )}
      <fieldset class="stack" disabled={daily}>
        <div class="opponents">
          <Choice
            label={t("Opponents")}
            value={shown.opponents}
            options={range(1, bigTable.value ? MOST_OPPONENTS : USUAL_OPPONENTS).map((value) => ({
              value,
              label: `${value}`,
            }))}
            onChange={(opponents) => checked.change({ seats: opponents + 1 })}
          />
          {!bigTable.value && (
            <Button aria-label={t("More opponents")} onClick={() => (bigTable.value = true)}>
              {t("More")}
            </Button>
          )}
        </div>
        <div class="ladder">
          <Choice
            label={t("Difficulty")}
            value={shown.level}
            options={LEVEL_ORDER.map((value) => ({
              value,
              label: rung(value),
              detail: LADDER[value],
              aside: recordAt(value),
            }))}
            onChange={(level) => changeSetup({ level })}
          />
        </div>
        <RulesEditor checked={checked} asPicked={(game) => asLongAs(chosen, game)} />
      </fieldset>
      <Choice
        label={t("Computer’s pace")}
        value={chosen.botDelayMs}
        options={PACES}
        onChange={(botDelayMs) => changeSetup({ botDelayMs })}
      />
      <RulesProblem checked={checked} />
    </>
  );
}
