import { t } from "../../platform/language/words";
import type { RoomView, Settings, SettingsPatch } from "../../protocol";
import { game, send } from "../../room/current";
import { LEVEL_ORDER } from "../../types";
import { Select, Toggle } from "../controls/fields";
import { rung } from "../rules/ladder";
import { PACES } from "../rules/paces";
import { PaceChoice, TimeForEachTurn } from "../slow/OverDays";
import { HostChoices } from "../talk/HostChoices";

const CLOCKS = [15, 30, 60, 120];

const configure = (settings: SettingsPatch) => send({ t: "configure", settings });

/** All that a host sets besides the game and the seats. Some of it is fixed by the deal. */
export function TableSettings({ room: { settings } }: { room: RoomView }) {
  return (
    <>
      {!game.value && <Timing settings={settings} />}
      <Toggle
        label={t("Lock the table")}
        detail={t("Nobody new can join or watch.")}
        value={settings.private}
        onChange={(locked) => send({ t: "lock", locked })}
      />
      <HostChoices settings={settings} />
      {!game.value && (
        <Select
          label={t("Bots for empty seats")}
          value={settings.bots}
          options={LEVEL_ORDER.map((value) => ({ value, label: rung(value) }))}
          onChange={(bots) => configure({ bots })}
        />
      )}
      <Select
        label={t("Bots’ pace")}
        value={settings.bot_delay_ms}
        options={PACES}
        onChange={(bot_delay_ms) => configure({ bot_delay_ms })}
      />
    </>
  );
}

function Timing({ settings: { slow, turn_seconds: own } }: { settings: Settings }) {
  const clocks = [...new Set([...CLOCKS, ...(own ? [own] : [])])].sort((a, b) => a - b);
  const setClock = (turn_seconds: number | null) => configure({ turn_seconds });
  return (
    <>
      {/* A clock that suits one pace is absurd at the other. */}
      <PaceChoice slow={!!slow} onChange={(slow) => configure({ slow, turn_seconds: null })} />
      {slow ? (
        <TimeForEachTurn seconds={own} onChange={setClock} />
      ) : (
        <Select
          label={t("Turn clock")}
          value={own}
          options={[
            { value: null, label: t("No clock") },
            ...clocks.map((n) => ({
              value: n,
              label: t("{n, plural, one {# second} other {# seconds}}", { n }),
            })),
          ]}
          onChange={setClock}
        />
      )}
    </>
  );
}
