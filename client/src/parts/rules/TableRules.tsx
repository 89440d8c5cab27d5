import type { RoomView, Rules, SettingsPatch } from "../../protocol";
import { isHost, send, room as shown } from "../../room/current";
import { LEVEL_ORDER } from "../../types";
import { closeAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { Choice, Select } from "../controls/fields";
import { Sheet } from "../controls/Sheet";
import { LEVELS } from "./levels";
import { PACES } from "./paces";
import { RulesEditor } from "./RulesEditor";
import { RulesSummary } from "./RulesSummary";
import { targetOf } from "./words";

const TARGETS = [100, 200, 300];
const CLOCKS = [15, 30, 60, 120];

/** The rules in plain words, with the clock. */
export function TableRules({ room: { settings } }: { room: RoomView }) {
  const seconds = settings.turn_seconds;
  return (
    <>
      <RulesSummary rules={settings.rules} seats={settings.seats} />
      <p class="muted">
        {seconds
          ? `Turn clock: after ${seconds} seconds, your turn is played for you.`
          : "No turn clock: take your time."}
      </p>
    </>
  );
}

const configure = (settings: SettingsPatch) => send({ t: "configure", settings });

/** Only what differs is sent, so a second quick change cannot undo one still on its way. */
const changes = (before: Rules, after: Rules): Partial<Rules> =>
  Object.fromEntries(
    Object.entries(after).filter(([key, value]) => value !== before[key as keyof Rules]),
  );

/** The usual numbers and the one in force, after the option of having none. */
function numbers(none: string, usual: number[], own: number | null, unit: string) {
  const all = [...new Set([...usual, ...(own ? [own] : [])])].sort((a, b) => a - b);
  return [
    { value: null, label: none },
    ...all.map((value) => ({ value, label: `${value} ${unit}` })),
  ];
}

/** The host's choices. Everyone in the lobby sees each change as it is made. */
export function RulesSheet() {
  if (!shown.value || !isHost.value) return null;
  const { preset, rules, seats, turn_seconds, bots, bot_delay_ms } = shown.value.settings;
  const target = targetOf(rules, seats);
  const done = (
    <Button kind="primary" onClick={closeAside}>
      Done
    </Button>
  );
  return (
    <Sheet title="House rules" onClose={closeAside} footer={done}>
      <Select
        label="Play to"
        value={target}
        options={numbers("One round", TARGETS, target, "points")}
        onChange={(target) => configure({ rules: { target } })}
      />
      <Select
        label="Turn clock"
        value={turn_seconds}
        options={numbers("None", CLOCKS, turn_seconds, "seconds")}
        onChange={(turn_seconds) => configure({ turn_seconds })}
      />
      <RulesEditor
        preset={preset}
        rules={rules}
        onChange={(chosen) =>
          configure(
            chosen.preset === preset
              ? { rules: changes(rules, chosen.rules) }
              : { preset: chosen.preset },
          )
        }
      />
      <Select
        label="Bots for empty seats"
        value={bots}
        options={LEVEL_ORDER.map((value) => ({ value, label: LEVELS[value].name }))}
        onChange={(bots) => configure({ bots })}
      />
      <Choice
        label="Bots’ pace"
        value={bot_delay_ms}
        options={PACES}
        onChange={(bot_delay_ms) => configure({ bot_delay_ms })}
      />
    </Sheet>
  );
}
