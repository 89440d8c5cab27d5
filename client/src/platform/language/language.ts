import LANGUAGES from "./languages.json";

export { LANGUAGES };
export type Language = keyof typeof LANGUAGES;

declare const BUILT_LANGUAGE: Language;

/** The client is built once for each language, so this never changes while a page is open. */
export const language = BUILT_LANGUAGE;

/** For `Intl`. Arabic's asks for the digits that are on the cards. */
export const { locale, dir } = LANGUAGES[language];
