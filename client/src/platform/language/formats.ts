// Lists, numbers and dates, as the reader's language writes them.
import { dir, locale } from "./language";

/** Left bare, Latin names would run together and pull an Arabic "and" to the wrong side. */
const isolated = (item: string) => (dir === "rtl" ? `\u2068${item}\u2069` : item);

/** "Nova, Juno and Rex", or with "disjunction" "Nova, Juno or Rex". */
export const listed = (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(locale, { type }).format(items.map(isolated));

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);

export const formatDate = (moment: Date | number, options: Intl.DateTimeFormatOptions): string =>
  new Date(moment).toLocaleString(locale, options);

export const capital = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
