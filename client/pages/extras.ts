// What a script adds to pages that do without one: the language and look chosen on this device, a
// print button, and a table's own rules.
import { followAppearance } from "../src/platform/device/appearance";
import { bestLanguage, wishedLanguages } from "../src/platform/language/choice";
import LANGUAGES from "../src/platform/language/languages.json";

const { body, documentElement: root } = document;
const here = new URL(location.href);
const wished = bestLanguage(wishedLanguages(), Object.keys(LANGUAGES));

followAppearance();
root.classList.add("has-script");
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button.print")) print();
});

if (wished !== root.lang && !here.searchParams.has("lang")) {
  here.searchParams.set("lang", wished);
  location.replace(here);
} else if (here.searchParams.has("rules")) {
  body.ariaBusy = "true";
  const script = {
    type: "module",
    src: body.dataset.ownRules,
    onerror: () => (body.ariaBusy = null),
  };
  document.head.append(Object.assign(document.createElement("script"), script));
}
