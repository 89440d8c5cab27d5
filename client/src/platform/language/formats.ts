// Lists, numbers and dates, as the reader's language writes them.
import { locale } from "./language";

/** "Nova, Juno and Rex", or with "disjunction" "Nova, Juno or Rex". */
export const listed = (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(locale, { type }).format(items);

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);

export const formatDate = (moment: Date | number, options: Intl.DateTimeFormatOptions): string =>
  new Date(moment).toLocaleString(locale, options);

export const capital = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
