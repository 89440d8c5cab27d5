/** "1 card", "3 cards". */
export const count = (n: number, thing: string, things = `${thing}s`): string =>
  `${n} ${n === 1 ? thing : things}`;

/** "Nova, Juno and Rex". */
export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
