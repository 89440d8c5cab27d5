// Which language to load. It runs before the app does, so it depends on nothing.
const KEY = "crazy-eights:language";

const primary = (tag: string) => tag.toLowerCase().split("-")[0];

/** The first of the wishes that is offered, in any region's form: "de-AT" finds "de". */
export function bestLanguage(wishes: readonly string[], offered: string[]): string {
  const matches = wishes.flatMap((wish) => offered.filter((tag) => primary(tag) === primary(wish)));
  return matches[0] ?? "en";
}

function chosen(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "").data;
  } catch {
    return history.state?.language;
  }
}

/** The person's own choice, then their browser's preferences. */
export const wishedLanguages = (): string[] => [String(chosen()), ...navigator.languages];

/** Loads the page again, in that language. */
export function chooseLanguage(language: string): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, data: language }));
  } catch {
    // The history entry outlives a reload where nothing can be stored.
    history.replaceState({ ...history.state, language }, "");
  }
  location.reload();
}
