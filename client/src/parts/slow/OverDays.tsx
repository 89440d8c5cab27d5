import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Settings, SettingsPatch } from "../../protocol";
import { isHost, send } from "../../room/current";
import { Select, Toggle } from "../controls/fields";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const CLOCKS = [HOUR, 8 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];
const UNITS = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: 1 });

/** In the largest unit that gives a whole number. */
function inWords(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return formatNumber(seconds / size, { style: "unit", unit, unitDisplay: "long" });
}

const configure = (settings: SettingsPatch) => send({ t: "configure", settings });

/** In the lobby: the host's choice of a game over days, and what it means for the others. */
export function OverDays({ settings: { slow, turn_seconds: seconds } }: { settings: Settings }) {
  if (!isHost.value) {
    if (!slow) return null;
    return (
      <p class="muted">
        {seconds
          ? t("A game over days. Time for each turn: {time}. After that it is played for you.", {
              time: inWords(seconds),
            })
          : t("A game over days. Come and go, and take as long as you like.")}
      </p>
    );
  }
  const clocks = [...new Set([...CLOCKS, seconds ?? DAY])].sort((a, b) => a - b);
  return (
    <>
      <Toggle
        label={t("Play over days")}
        detail={t("Move when you have time. The game waits while you are away.")}
        value={!!slow}
        // A clock that suits one pace is absurd at the other.
        onChange={(slow) => configure({ slow, turn_seconds: null })}
      />
      {slow && (
        <Select
          label={t("Time for each turn")}
          value={seconds}
          options={[
            { value: null, label: t("No limit") },
            ...clocks.map((value) => ({ value, label: inWords(value) })),
          ]}
          onChange={(turn_seconds) => configure({ turn_seconds })}
        />
      )}
    </>
  );
}
