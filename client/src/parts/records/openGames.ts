// What an open game is waiting for, in words.
import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { OpenGame } from "../../protocol";

const UNITS = Object.entries({ day: 86_400_000, hour: 3_600_000 });
const MINUTE_MS = 60_000;

export const stateOf = ({ state, paused_by }: OpenGame): string =>
  ({
    move: t("Your move"),
    deal: t("Time to deal"),
    result: t("The match has ended"),
    rematch: t("A rematch is waiting"),
    paused: t("Paused by {name}", { name: paused_by ?? "" }),
    waiting: t("Waiting for the others"),
    gathering: t("Not dealt yet"),
    in_line: t("In line for a seat"),
  })[state];

/** Anybody at the table may end a pause, so over days it waits for each of them. */
export const waitsForYou = ({ state, slow }: OpenGame): boolean =>
  ["move", "deal", "result", "rematch"].includes(state) || (slow && state === "paused");

/** Rounded down, so that nobody is late. A live table's seconds would be stale at once. */
export function timeLeft({ slow, clock_ms: ms }: OpenGame): string | null {
  if (!slow || ms === null) return null;
  const [unit, size] = UNITS.find(([, size]) => ms >= 2 * size) ?? ["minute", MINUTE_MS];
  const time = formatNumber(Math.floor(ms / size), { style: "unit", unit, unitDisplay: "long" });
  return t("Time left: {time}", { time });
}

const MOST_SLOW = 2;
const MOST_LIVE = 1;

/** For the home screen. Each pace has places of its own, and the nearest deadline comes first. */
export function mostPressing(due: OpenGame[]): OpenGame[] {
  const urgency = ({ state, clock_ms }: OpenGame) => clock_ms ?? (state === "move" ? 1e12 : 2e12);
  const inOrder = due.toSorted((a, b) => urgency(a) - urgency(b));
  return [
    ...inOrder.filter(({ slow }) => !slow).slice(0, MOST_LIVE),
    ...inOrder.filter(({ slow }) => slow).slice(0, MOST_SLOW),
  ];
}
