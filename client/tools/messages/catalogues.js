// Each folder keeps the translations of its own files' messages, in locales/LANGUAGE.po.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatter } from "@lingui/format-po";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { callsIn } from "./source.js";

export const CLIENT = fileURLToPath(new URL("../..", import.meta.url));
export const readJson = (path) => JSON.parse(readFileSync(join(CLIENT, path), "utf8"));
export const LANGUAGES = readJson("src/platform/language/languages.json");
export const TRANSLATED = Object.keys(LANGUAGES).filter((language) => language !== "en");

const po = formatter({ origins: false });
const pathOf = (folder, language) => join(folder, "locales", `${language}.po`);
const header = (language) => `msgid ""
msgstr ""
"Language: ${language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
`;

export const idOf = ({ message, context }) => generateMessageId(message, context);

/** The entries by id, each with its `message`, `context` and `translation`. */
export function readCatalogue(folder, language) {
  const path = pathOf(folder, language);
  return existsSync(path) ? po.parse(readFileSync(path, "utf8")) : {};
}

/** Writes exactly the messages of `calls`, keeping what `known` has on each. */
export function writeCatalogue(folder, language, calls, known) {
  const path = pathOf(folder, language);
  if (!calls.length) return rmSync(path, { force: true });
  const entries = calls
    .toSorted((a, b) => a.message.localeCompare(b.message, "en"))
    .map(({ message, context }) => {
      const id = idOf({ message, context });
      return [id, { translation: "", ...known[id], message, context, obsolete: false }];
    });
  const existing = existsSync(path) ? readFileSync(path, "utf8") : header(language);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, po.serialize(Object.fromEntries(entries), { locale: language, existing }));
}

/** Every folder of the client that has source or catalogues, with the calls in its own files. */
export function callsByFolder() {
  const folders = new Map();
  for (const root of ["src", "pages"]) {
    for (const name of readdirSync(join(CLIENT, root), { recursive: true }).sort()) {
      const path = join(CLIENT, root, name);
      const isSource = /(?<!\.test)\.tsx?$/.test(name);
      if (!isSource && !name.endsWith("locales")) continue;
      const calls = isSource ? callsIn(path, readFileSync(path, "utf8")) : [];
      folders.set(dirname(path), [...(folders.get(dirname(path)) ?? []), ...calls]);
    }
  }
  return folders;
}
