import type { Day } from "../../parts/daily/day";
import { t } from "../../platform/language/words";
import type { AttemptView, DailyResult } from "../../protocol";

export type Ranking = NonNullable<AttemptView["ranking"]>;

/** One attempt. `turns` is null for a loss. */
export interface Attempt {
  turns: number | null;
  ranking: Ranking;
  hinted: boolean;
}

/** The result to share: the ranked win, or else the best win, or else the loss. */
export function bestAttempt(own: DailyResult | undefined): Attempt | null {
  if (!own || own.unfinished) return null;
  const { ranked, best, hinted = false } = own;
  if (ranked === "won") return { turns: own.turns, ranking: "ranked", hinted: false };
  // Where it was not noted which attempt was the best, the words for a late one claim nothing.
  if (best) return { turns: best, ranking: own.best_ranking ?? "late", hinted: !!own.best_hinted };
  if (!ranked) return { turns: null, ranking: "archive", hinted };
  return {
    turns: null,
    ranking: ranked === "unranked" ? "late" : hinted ? "hinted" : "ranked",
    hinted,
  };
}

const againstPar = (over: number): string =>
  over ? t("That is {over} over par.", { over }) : t("That is right on par.");

function firstAttempt({ ranked, turns, hinted }: DailyResult, par: number): string[] {
  if (turns) {
    return [
      t("Your ranked attempt won in {turns, plural, one {# turn} other {# turns}}.", { turns }),
      againstPar(turns - par),
    ];
  }
  if (ranked === "lost") return [t("Your first attempt was a loss.")];
  if (hinted) return [t("Your first attempt won with a hint, so it is not ranked.")];
  return ranked ? [t("Your first attempt was not ranked.")] : [];
}

/** Where the person stands with a date, and so whether their next deal counts. */
export function standing({ daily, own, isToday }: Day): string {
  if (own?.unfinished) {
    return own.hinted
      ? t("Your first attempt is still open. You took a hint, so a win will not be ranked.")
      : t("Your ranked attempt is still open. If it is never finished, it counts as a loss.");
  }
  const past = own ? firstAttempt(own, daily.par) : [];
  const next = !isToday
    ? t("Playing it now is archive play: no rank, no streak.")
    : !past.length
      ? t("Your first attempt is the ranked one. A win with a hint is not ranked.")
      : own?.solved
        ? t("More tries are not ranked.")
        : t("More tries are not ranked, but a win still counts for your streak.");
  return [...past, next].join(" ");
}

function won(turns: number, ranking: Ranking): string {
  return {
    ranked: t("I won in {turns, plural, one {# turn} other {# turns}} on my first try.", { turns }),
    retry: t("I won in {turns, plural, one {# turn} other {# turns}} on another try.", { turns }),
    hinted: t("I won in {turns, plural, one {# turn} other {# turns}} with a hint.", { turns }),
    late: t("I won in {turns, plural, one {# turn} other {# turns}}.", { turns }),
    archive: t("I won in {turns, plural, one {# turn} other {# turns}} in the archive.", { turns }),
  }[ranking];
}

const LOST: Record<Ranking, string> = {
  ranked: t("I lost on my first try."),
  retry: t("I lost on another try."),
  hinted: t("I lost with a hint."),
  late: t("I lost."),
  archive: t("I lost in the archive."),
};

/** Plain sentences that name no card. */
export function shareText({ daily, history }: Day, { turns, ranking, hinted }: Attempt): string {
  const { number, par } = daily;
  const { streak } = history;
  return [
    t("Crazy Eights daily number {number}.", { number }),
    ...(turns
      ? [won(turns, ranking), againstPar(turns - par)]
      : [LOST[ranking], t("Par is {par}.", { par })]),
    ...(hinted && ranking !== "hinted" ? [t("I took a hint.")] : []),
    ...(streak > 1
      ? [t("My streak is {streak, plural, one {# day} other {# days}}.", { streak })]
      : []),
  ].join(" ");
}
