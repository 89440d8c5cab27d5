// Writes the pages, the icons and the manifests.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import { LANGUAGES } from "../tools/messages/catalogues.js";
import { inLanguage } from "../tools/messages/inline.js";

/** The pages share the game's components, which Node can run only once they are compiled. */
export async function loadSite(language) {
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
 * Writes it all into `out`. `gameScript` is the address of the game's own script.
 * `styles` is the address of the shared stylesheet; `bundle(entry, options)` gives that of
 * another asset.
 */
export async function buildPages({ out, styles, gameScript, bundle }) {
  const assets = {
    styles: [styles, await bundle("pages/pages.css")],
    script: await bundle("pages/extras.ts"),
    offline: await bundle("pages/offline.ts"),
  };
  const index = await readFile(new URL("../src/app/index.html", import.meta.url), "utf8");
  const tags = [
    `<link rel="stylesheet" href="${styles}">`,
    `<script type="module" src="${gameScript}"></script>`,
  ];
  const sites = {};
  for (const language of Object.keys(LANGUAGES)) {
    sites[language] = await loadSite(language);
    const { pages, game, manifest, fileName } = sites[language];
    const ownRules = await bundle("pages/ownRules.tsx", { language });
    const gamePage = index
      .replace('<html lang="en">', game.html)
      .replace("<!-- tags -->", [game.head, ...tags].join("\n"))
      .replace("<!-- no script -->", game.noScript);
    const all = { index: gamePage, ...pages({ ...assets, ownRules }) };
    for (const [name, page] of Object.entries(all)) {
      await writeFile(join(out, fileName(name, "html")), page);
    }
    await writeFile(join(out, fileName("manifest", "webmanifest")), JSON.stringify(manifest));
  }
  const { texts, pictures } = sites.en;
  for (const [name, text] of Object.entries(texts)) await writeFile(join(out, name), text);

  await initWasm(readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  for (const { name, svg, width } of pictures) {
    const picture = new Resvg(svg, { fitTo: { mode: "width", value: width } });
    await writeFile(join(out, name), picture.render().asPng());
  }
}
