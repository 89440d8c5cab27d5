import { useState } from "preact/hooks";
import { t } from "../../platform/language/words";
import type { RoomView, SettingsPatch } from "../../protocol";
import { isHost, send, room as shown } from "../../room/current";
import { LEVEL_ORDER } from "../../types";
import { closeAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { Choice, Select } from "../controls/fields";
import { Sheet } from "../controls/Sheet";
import { useChecked } from "./checking";
import { GameFields } from "./GameFields";
import type { Game } from "./houseRules";
import { LADDER, rung } from "./ladder";
import { PACES } from "./paces";
import { RulesProblem } from "./RulesProblem";
import { RulesSummary } from "./RulesSummary";

const CLOCKS = [15, 30, 60, 120];

/** The rules in plain words, with the clock. A game over days has its own words for that. */
export function TableRules({ room }: { room: RoomView }) {
  const { turn_seconds: n, slow } = room.settings;
  const clock = n
    ? t(
        "Turn clock: after {n, plural, one {# second} other {# seconds}}, your turn is played for you.",
        { n },
      )
    : t("No turn clock: take your time.");
  return (
    <>
      <RulesSummary room={room} />
      {!slow && <p class="muted">{clock}</p>}
    </>
  );
}

const configure = (settings: SettingsPatch) => send({ t: "configure", settings });

function clocks(own: number | null) {
  const all = [...new Set([...CLOCKS, ...(own ? [own] : [])])].sort((a, b) => a - b);
  return [
    { value: null, label: t("No clock") },
    ...all.map((n) => ({
      value: n,
      label: t("{n, plural, one {# second} other {# seconds}}", { n }),
    })),
  ];
}

/** The host's choices. Everyone in the lobby sees each change as it is made. */
export function RulesSheet() {
  return shown.value && isHost.value ? <HostsChoices room={shown.value} /> : null;
}

function HostsChoices({ room: { settings } }: { room: RoomView }) {
  const { seats, turn_seconds, bots, bot_delay_ms, slow } = settings;
  // Each change builds on the last, whether or not the room has heard of that yet.
  const [{ preset, rules }, show] = useState<Game>(settings);
  const checked = useChecked(
    { preset, rules, seats },
    { show, accept: ({ preset, rules }) => configure({ preset, rules }) },
  );
  const done = (
    <Button kind="primary" onClick={closeAside}>
      {t("Done")}
    </Button>
  );
  return (
    <Sheet title={t("Rules")} onClose={closeAside} footer={done}>
      <GameFields checked={checked} />
      {!slow && (
        <Select
          label={t("Turn clock")}
          value={turn_seconds}
          options={clocks(turn_seconds)}
          onChange={(turn_seconds) => configure({ turn_seconds })}
        />
      )}
      <div>
        <Select
          label={t("Bots for empty seats")}
          value={bots}
          options={LEVEL_ORDER.map((value) => ({ value, label: rung(value) }))}
          onChange={(bots) => configure({ bots })}
        />
        <p class="muted">{LADDER[bots]}</p>
      </div>
      <Choice
        label={t("Bots’ pace")}
        value={bot_delay_ms}
        options={PACES}
        onChange={(bot_delay_ms) => configure({ bot_delay_ms })}
      />
      <RulesProblem checked={checked} />
    </Sheet>
  );
}
