import { count } from "../../parts/controls/text";
import { type Day, dayPath } from "../../parts/daily/day";
import { address } from "../../platform/router";
import type { AttemptView } from "../../protocol";

export type Ranking = NonNullable<AttemptView["ranking"]>;

export const againstPar = (turns: number, par: number): string =>
  turns === par ? "right on par" : `${turns - par} over par`;

export const RANKINGS: Record<Ranking, string> = {
  ranked: "Ranked: this was your first attempt.",
  retry: "Not ranked: only your first attempt is.",
  hinted: "Not ranked, as you took a hint.",
  late: "Not ranked: this deal closed before you finished.",
  archive: "Archive play: not ranked, and no part of a streak.",
};

/** Where the person stands with a date, and so whether their next deal counts. */
export function standing({ daily, own, isToday }: Day): string {
  if (own?.ranked === "playing") return "Your ranked attempt is still open. Finish it to count.";
  const past = own?.turns
    ? `Your ranked attempt won in ${count(own.turns, "turn")}, ${againstPar(own.turns, daily.par)}.`
    : own?.ranked && `Your first attempt was ${own.ranked === "lost" ? "a loss" : "not ranked"}.`;
  if (!isToday) return `${past ?? ""} Playing it now is archive play: no rank, no streak.`;
  if (!past) return "Your first attempt is the ranked one. A hint unranks it; leaving is a loss.";
  return `${past} More tries are not ranked${own?.solved ? "" : ", but a win still counts for your streak"}.`;
}

const TRIES: Record<Ranking, string> = {
  ranked: " on my first try",
  retry: " on another try",
  hinted: " with a hint",
  late: "",
  archive: " in the archive",
};

/** Plain sentences that name no card. `turns` is null for a loss. */
export function shareText({ daily, history }: Day, turns: number | null, ranking: Ranking): string {
  const how = TRIES[ranking] ?? "";
  const outcome = turns
    ? `I won in ${count(turns, "turn")}${how}, ${againstPar(turns, daily.par)}.`
    : `I lost${how}. Par is ${daily.par}.`;
  const streak = history.streak > 1 ? ` My streak is ${history.streak} days.` : "";
  return `Crazy Eights daily number ${daily.number}. ${outcome}${streak}\n${address(dayPath(daily.date))}`;
}
