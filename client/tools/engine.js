// What offline play needs of the build: Pyodide cut down to size, and a list of each language's
// files. The rules themselves are not built; the server sends its own.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const PYODIDE = path("../node_modules/pyodide");
const KEPT = path("../node_modules/.cache/engine");
const CONSTRAINTS = path("../../constraints.txt");
const TRIM = path("trim_pyodide.py");
const AS_THEY_ARE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];
const PAGES = ["index", "how-to-play"];
const LIBRARIES = ["msgspec", "graphemeu"];

/** In the server's versions, built for WebAssembly. */
function installLibraries(folder, pins, info) {
  const pip = "-m pip install --quiet --disable-pip-version-check --no-compile --no-deps";
  const options = [
    ["--only-binary", ":all:"],
    ["--platform", `pyemscripten_${info.abi_version}_${info.arch}`],
    ["--python-version", info.python],
    ["--target", folder],
  ];
  const python = process.env.BUILD_PYTHON ?? "python3";
  execFileSync(python, [...pip.split(" "), ...options.flat(), ...pins], { stdio: "inherit" });
}

async function makeRuntime(folder, pins) {
  await mkdir(KEPT, { recursive: true });
  const scratch = await mkdtemp(join(KEPT, "making-"));
  const [libraries, made] = [join(scratch, "libraries"), join(scratch, "made")];
  const { info } = JSON.parse(await readFile(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  installLibraries(libraries, pins, info);
  const { loadPyodide } = await import("pyodide");
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  python.FS.mkdir("/libraries");
  python.FS.mount(python.FS.filesystems.NODEFS, { root: libraries }, "/libraries");
  python.runPython(await readFile(TRIM, "utf8"));
  await mkdir(made);
  const keep = (name, bytes) => writeFile(join(made, `${name}.gz`), gzipSync(bytes, { level: 9 }));
  // With no packages listed, it can never fetch one from elsewhere.
  await keep("pyodide-lock.json", JSON.stringify({ info, packages: {} }));
  for (const name of AS_THEY_ARE) await keep(name, await readFile(join(PYODIDE, name)));
  for (const name of ["python_stdlib.zip", "libraries.zip"]) {
    await keep(name, python.FS.readFile(`/tmp/${name}`));
  }
  await rename(made, folder);
  await rm(scratch, { recursive: true });
}

/** Copies the runtime into `out`, and returns its folder's address. It is made only once. */
async function addRuntime(out) {
  const lines = (await readFile(CONSTRAINTS, "utf8")).split(/\r?\n/);
  const pins = lines.filter((line) => LIBRARIES.includes(line.split("==")[0]));
  const digest = createHash("sha256").update(pins.join());
  for (const file of [path("engine.js"), TRIM, join(PYODIDE, "package.json")]) {
    digest.update(await readFile(file));
  }
  const name = digest.digest("hex").slice(0, 12);
  if (!existsSync(join(KEPT, name))) await makeRuntime(join(KEPT, name), pins);
  await cp(join(KEPT, name), join(out, "engine", name), { recursive: true });
  return `engine/${name}/`;
}

/** Its size on the wire and on a device. A gzip file ends with the size of what it holds. */
async function sizesOf(out, file) {
  const packed = file.startsWith("engine/")
    ? await readFile(join(out, `${file}.gz`))
    : gzipSync(await readFile(join(out, file)));
  return [packed.length, packed.readUInt32LE(packed.length - 4)];
}

/** `worker` is the address of the engine's script, and `scripts` has the app's in each language. */
export async function buildEngine(out, worker, scripts) {
  const runtime = await addRuntime(out);
  const shared = (await readdir(join(out, runtime))).map((name) => runtime + name.slice(0, -3));
  const sizes = new Map();
  const languages = {};
  for (const [language, own] of Object.entries(scripts)) {
    const pages = PAGES.map((name) => `${name}${language === "en" ? "" : `.${language}`}.html`);
    const texts = await Promise.all(pages.map((name) => readFile(join(out, name))));
    const named = texts.join().match(/assets\/[\w.-]+/g);
    const paths = [...new Set([...shared, worker, ...own, ...named])];
    const counted = [...paths, ...pages];
    for (const file of counted) if (!sizes.has(file)) sizes.set(file, await sizesOf(out, file));
    const total = (at) => counted.reduce((sum, file) => sum + sizes.get(file)[at], 0);
    languages[language] = { paths, download_bytes: total(0), stored_bytes: total(1) };
  }
  const index = join(out, dirname(runtime), "index.json");
  await writeFile(index, JSON.stringify({ worker, runtime, languages }));
}
