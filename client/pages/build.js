// Writes the pages that need no script, the icons and the manifest.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import { LANGUAGES } from "../tools/messages/catalogues.js";
import { inLanguage } from "../tools/messages/inline.js";

/** The pages share the game's components, which Node can run only once they are compiled. */
async function loadSite(language) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("site.tsx", import.meta.url))],
    bundle: true,
    format: "esm",
    loader: { ".css": "empty" },
    plugins: [inLanguage(language)],
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/**
 * Writes it all into `out`, and returns the tags for the game's own head.
 * `styles` is the address of the shared stylesheet; `bundle(entry, options)` gives that of
 * another asset.
 */
export async function buildPages({ out, styles, bundle }) {
  const assets = {
    styles: [styles, await bundle("pages/pages.css")],
    script: await bundle("pages/extras.ts"),
  };
  const sites = {};
  for (const language of Object.keys(LANGUAGES)) {
    sites[language] = await loadSite(language);
    const ownRules = await bundle("pages/ownRules.tsx", { language });
    const ending = language === "en" ? ".html" : `.${language}.html`;
    for (const [name, page] of Object.entries(sites[language].pages({ ...assets, ownRules }))) {
      await writeFile(join(out, name + ending), page);
    }
  }
  const { texts, pictures, gameHead } = sites.en;
  for (const [name, text] of Object.entries(texts)) await writeFile(join(out, name), text);

  await initWasm(readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  for (const { name, svg, width } of pictures) {
    const picture = new Resvg(svg, { fitTo: { mode: "width", value: width } });
    await writeFile(join(out, name), picture.render().asPng());
  }
  return gameHead;
}
