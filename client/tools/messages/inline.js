// Puts one language's compiled messages into the source, in place of the English. So a visit loads
// one language, each screen's words travel in its own chunk, and no ids are sent at all.
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { idOf, LANGUAGES, readCatalogue, readJson } from "./catalogues.js";
import { callsIn } from "./source.js";

const { tag } = readJson("src/platform/language/marks.json");
const parsed = new Map();

/** Keeps a Latin name from reordering the Arabic around it. An address must stay bare to be followed. */
function isolated(tokens) {
  return tokens.flatMap((token) => {
    if (typeof token === "string") return [token];
    const [name, type, cases] = token;
    if (!type) return name === "link" ? [token] : ["\u2068", token, "\u2069"];
    if (!/plural|select/.test(type)) return [token];
    const branches = Object.entries(cases).map(([key, branch]) => [
      key,
      Array.isArray(branch) ? isolated(branch) : branch,
    ]);
    return [[name, type, Object.fromEntries(branches)]];
  });
}

function compile(text, language) {
  const marked = text.replace(/<(\w+)>/g, `${tag}$1${tag}`).replace(/<\/\w+>/g, tag);
  const tokens = compileMessageOrThrow(marked);
  return LANGUAGES[language].dir === "rtl" ? isolated(tokens) : tokens;
}

/** The source of a file in a language. A message that is not yet translated stays English. */
export function inline(path, text, language) {
  if (!parsed.has(text)) parsed.set(text, callsIn(path, text));
  const calls = parsed.get(text);
  const catalogue = calls.length ? readCatalogue(dirname(path), language) : {};
  const edits = calls.flatMap((call) => {
    const tokens = compile(catalogue[idOf(call)]?.translation || call.message, language);
    const { spans } = call;
    if (!call.values.length && !call.rich) return [[spans.call, JSON.stringify(tokens.join(""))]];
    const edit = [spans.literal, JSON.stringify(tokens)];
    return spans.context ? [edit, [spans.context, "...{}"]] : [edit];
  });
  return edits
    .sort(([[a]], [[b]]) => b - a)
    .reduce((code, [[start, end], put]) => code.slice(0, start) + put + code.slice(end), text);
}

/** An esbuild plugin that builds for one language. */
export const inLanguage = (language) => ({
  name: "in-language",
  setup(bundler) {
    const options = bundler.initialOptions;
    options.define = {
      ...options.define,
      BUILT_LANGUAGE: JSON.stringify(language),
    };
    bundler.onLoad({ filter: /\.tsx?$/, namespace: "file" }, async ({ path }) => ({
      contents: inline(path, await readFile(path, "utf8"), language),
      loader: path.endsWith("x") ? "tsx" : "ts",
    }));
  },
});
