// Bundles the client into the server's static folder.
import { chmod, mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { transform } from "lightningcss";
import { buildPages } from "../pages/build.js";
import { buildEngine } from "./engine.js";
import { LANGUAGES } from "./messages/catalogues.js";
import { inLanguage } from "./messages/inline.js";

const CLIENT = fileURLToPath(new URL("..", import.meta.url));
const STATIC = resolve(CLIENT, "../server/crazy_eights/web/static");
const BASE_STYLES = "src/platform/styles/base.css";
const APP = "src/app/main.tsx";
const OLDEST_BROWSERS = { chrome: [111, 0], firefox: [121, 0], safari: [16, 4], ios: [16, 4] };
const browsers = Object.entries(OLDEST_BROWSERS);
const target = browsers.map(([name, version]) => name + version.join("."));

/** A stylesheet as the oldest browsers can read it. esbuild alone would leave `light-dark()` in. */
async function lowered(filename) {
  const targets = Object.fromEntries(
    browsers.map(([name, [major, minor]]) => [
      name === "ios" ? "ios_saf" : name,
      (major << 16) | (minor << 8),
    ]),
  );
  const code = await readFile(filename);
  return transform({ filename, code, targets, minify: true }).code.toString();
}

const linkedStyles = {
  name: "linked-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await lowered(path),
      loader: "css",
    }));
  },
};

/** A module's CSS travels in its chunk, so a screen never shows unstyled or loads too much. */
const adoptedStyles = {
  name: "adopted-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const code = await lowered(path);
      return {
        contents: `import { adopt } from "./src/platform/styles/adopt"; adopt(${JSON.stringify(code)});`,
        resolveDir: CLIENT,
      };
    });
  },
};

/**
 * esbuild cuts a chunk for each set of lazy screens that shares some code, which would make a first
 * visit dozens of small requests. With every screen depending on the whole app, it stays in one.
 */
const oneSharedChunk = {
  name: "one-shared-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      return { namespace: "screen", path: relative(CLIENT, join(resolveDir, path)) };
    });
    bundler.onLoad({ filter: /./, namespace: "screen" }, ({ path }) => ({
      contents: `import "./${APP}"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: CLIENT,
    }));
  },
};

/** Bundles one entry into `out`/assets. Returns its address, those that it needs, then the rest. */
async function bundle(out, entry, { language = "en", define } = {}) {
  const { metafile } = await build({
    absWorkingDir: CLIENT,
    entryPoints: [entry],
    outdir: join(out, "assets"),
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    charset: "utf8",
    minify: true,
    metafile: true,
    target,
    define,
    plugins: entry.endsWith(".css")
      ? [linkedStyles]
      : [adoptedStyles, ...(entry === APP ? [oneSharedChunk] : []), inLanguage(language)],
  });
  const [path, { imports }] = Object.entries(metafile.outputs).find(
    ([, output]) => output.entryPoint === entry,
  );
  const chunks = imports.filter(({ kind }) => kind === "import-statement");
  const files = new Set([
    path,
    ...chunks.map(({ path }) => path),
    ...Object.keys(metafile.outputs),
  ]);
  return [...files].map((file) => relative(out, resolve(CLIENT, file)).replaceAll("\\", "/"));
}

async function buildInto(out) {
  const [styles] = await bundle(out, BASE_STYLES);
  const scripts = {};
  const everyScript = {};
  for (const language of Object.keys(LANGUAGES)) {
    // The entry only imports the shared chunk, so the page saves a request and goes straight there.
    const [entry, shared, ...lazy] = await bundle(out, APP, { language });
    await rm(join(out, entry));
    scripts[language] = shared;
    everyScript[language] = [shared, ...lazy];
  }
  const define = { SCRIPTS: JSON.stringify(scripts) };
  const [script] = await bundle(out, "src/app/boot.ts", { define });
  // A worker controls only the folder that it is in.
  const [worker] = await bundle(out, "src/app/worker.ts");
  await rename(join(out, worker), join(out, "worker.js"));
  await buildPages({
    out,
    styles,
    gameScript: script,
    bundle: async (entry, options) => (await bundle(out, entry, options))[0],
  });
  const [engine] = await bundle(out, "src/app/engine.ts");
  await buildEngine(out, engine, everyScript);
}

// Built aside and swapped in, so that a server starting meanwhile never reads half a client.
await mkdir(join(CLIENT, "build"), { recursive: true });
await mkdir(dirname(STATIC), { recursive: true });
const scratch = await mkdtemp(join(CLIENT, "build/static-"));
try {
  await buildInto(scratch);
  await chmod(scratch, 0o755);
  await rm(STATIC, { recursive: true, force: true });
  await rename(scratch, STATIC);
} finally {
  await rm(scratch, { recursive: true, force: true });
}
