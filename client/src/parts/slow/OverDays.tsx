import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Settings } from "../../protocol";
import { Choice, Select } from "../controls/fields";
import "./pace.css";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const CLOCKS = [HOUR, 8 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];
const UNITS = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: 1 });

/** In the largest unit that gives a whole number. */
function inWords(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return formatNumber(seconds / size, { style: "unit", unit, unitDisplay: "long" });
}

/** Now or over days: asked when a table is made, and open to its host until the deal. */
export function PaceChoice({
  slow,
  onChange,
}: {
  slow: boolean;
  onChange: (slow: boolean) => void;
}) {
  return (
    <div class="pace-choice">
      <Choice
        label={t("When")}
        value={slow}
        options={[
          { value: false, label: t("Play now") },
          { value: true, label: t("Play over days") },
        ]}
        onChange={onChange}
      />
      <p class="muted">
        {slow
          ? t("Move when you have time. The game waits while you are away.")
          : t("Everybody is at the table at the same time.")}
      </p>
    </div>
  );
}

export function TimeForEachTurn(props: {
  seconds: number | null;
  onChange: (seconds: number | null) => void;
}) {
  const clocks = [...new Set([...CLOCKS, props.seconds ?? DAY])].sort((a, b) => a - b);
  return (
    <Select
      label={t("Time for each turn")}
      value={props.seconds}
      options={[
        { value: null, label: t("No limit") },
        ...clocks.map((value) => ({ value, label: inWords(value) })),
      ]}
      onChange={props.onChange}
    />
  );
}

/** What a game over days means for those who play it. */
export function OverDays({ settings: { slow, turn_seconds: seconds } }: { settings: Settings }) {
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
