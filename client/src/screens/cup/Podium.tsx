import { Icon } from "../../parts/controls/Icon";
import { TROPHY } from "../../parts/controls/icons";
import { formatNumber, listed } from "../../platform/language/formats";
import type { CupView } from "../../protocol";

const MOST_ON_A_STEP = 4;

/** Those who share a place share its step, which leaves the next one empty. */
export function Podium({ cup }: { cup: CupView }) {
  const steps = [1, 2, 3]
    .map((place) => ({
      place,
      rows: cup.standings.filter((row) => row.place === place && row.played),
    }))
    .filter(({ rows }) => rows.length);
  return (
    <ol class="podium">
      {steps.map(({ place, rows }) => (
        <li key={place} value={place} class={`place-${place}`}>
          {place === 1 && <Icon path={TROPHY} />}
          <b>
            {listed(rows.slice(0, MOST_ON_A_STEP).map(({ name }) => name))}
            {rows.length > MOST_ON_A_STEP && " …"}
          </b>
          <span>{formatNumber(place)}</span>
        </li>
      ))}
    </ol>
  );
}
