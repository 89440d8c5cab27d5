// The page's only script tag. It fetches the app in the reader's language.
import { bestLanguage, wishedLanguages } from "../platform/language/choice";

/** The app's address in each language, from the build. */
declare const SCRIPTS: Record<string, string>;

// A page from the offline pack has only the one language.
const packed = document.querySelector<HTMLMetaElement>("meta[name=pack]")?.content;
const src = SCRIPTS[packed ?? bestLanguage(wishedLanguages(), Object.keys(SCRIPTS))];
document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
