// A daily's date is a UTC date, written YYYY-MM-DD. Only moments are shown in local time.
import { formatDate } from "../../platform/language/formats";
import { t } from "../../platform/language/words";

export const FIRST_DATE = "2026-01-01";
const DAY_MS = 86_400_000;

const written = (date: string, options: Intl.DateTimeFormatOptions): string =>
  formatDate(new Date(date), { ...options, timeZone: "UTC" });

export const longDate = (date: string): string =>
  written(date, { weekday: "long", day: "numeric", month: "long", year: "numeric" });

export const shortDate = (date: string): string => written(date, { dateStyle: "medium" });

export const monthName = (month: string): string =>
  written(month, { month: "long", year: "numeric" });

/** From Monday. */
export const weekdayLetters = (): string[] =>
  [5, 6, 7, 8, 9, 10, 11].map((day) =>
    written(`2026-01-${`${day}`.padStart(2, "0")}`, { weekday: "narrow" }),
  );

/** "2026-06". */
export const monthOf = (date: string): string => date.slice(0, 7);

export function monthAfter(month: string, months: number): string {
  const first = new Date(month);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}

export function datesIn(month: string): string[] {
  const days = (Date.parse(monthAfter(month, 1)) - Date.parse(month)) / DAY_MS;
  return Array.from({ length: days }, (_, at) => `${month}-${String(at + 1).padStart(2, "0")}`);
}

function localMidnightAfter(date: string, days: number, options: Intl.DateTimeFormatOptions) {
  const moment = new Date(Date.parse(date) + days * DAY_MS);
  // The words follow the language, but 12 or 24 hours is the device's choice.
  const { hourCycle } = new Intl.DateTimeFormat([], { hour: "numeric" }).resolvedOptions();
  return formatDate(moment, { ...options, hourCycle, hour: "numeric", minute: "2-digit" });
}

/** When the deal after `date` opens, by this device's clock. */
export const nextDealTime = (date: string): string => localMidnightAfter(date, 1, {});

/** When a date's seed and par line may be shown, by this device's clock. */
export const openingTime = (date: string): string =>
  localMidnightAfter(date, 2, { weekday: "long" });

export function duration(ms: number): string {
  const all = Math.max(1, Math.ceil(ms / 60_000));
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  if (!hours) return t("{minutes} min", { minutes });
  return minutes ? t("{hours} h {minutes} min", { hours, minutes }) : t("{hours} h", { hours });
}
