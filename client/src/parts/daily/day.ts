import { get } from "../../platform/net/http";
import { navigate } from "../../platform/router";
import type { Daily, DailyHistory, DailyResult } from "../../protocol";

/** A date's deal, and this person's part in it. */
export interface Day {
  daily: Daily;
  history: DailyHistory;
  own: DailyResult | undefined;
  isToday: boolean;
  /** By `Date.now()`, however wrong this device's clock is. */
  nextDealAt: number;
}

/** `date` may be "today", which is for the server to say. */
export async function loadDay(date: string): Promise<Day> {
  const [daily, history] = await Promise.all([
    get<Daily>(`api/daily/${encodeURIComponent(date)}`),
    get<DailyHistory>("api/me/dailies"),
  ]);
  return {
    daily,
    history,
    own: history.results.find((result) => result.date === daily.date),
    isToday: daily.date === history.today,
    nextDealAt: Date.now() + daily.next_deal_ms,
  };
}

export const dayPath = (date: string): string => `daily?date=${encodeURIComponent(date)}`;

/** The shortest win, or the one that sees no hidden card. */
export type Line = "par" | "fair";

export const showLine = (date: string, line: Line): void =>
  navigate(`${dayPath(date)}&show=${line}`);
