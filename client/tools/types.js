// Writes src/protocol.ts from the protocol's JSON Schema. With --check, fails if they differ.
import { readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

const SCHEMA = new URL("../../protocol/schema.json", import.meta.url);
const TYPES = new URL("../src/protocol.ts", import.meta.url);
// The server sends these whole, although each field has a default.
const ALWAYS_WHOLE = ["Rules", "Settings"];

/** Keeps what this release knows, and drops what would only give a type a second name. */
function known(key, value) {
  if (key === "anyOf") return value.filter((branch) => !branch["x-future"]);
  return ["default", "title", "maxItems"].includes(key) ? undefined : value;
}

const text = await readFile(SCHEMA, "utf8");
const schema = JSON.parse(text);
const { $defs, "x-presets": presets } = JSON.parse(text, known);
for (const name of ALWAYS_WHOLE) $defs[name].required = Object.keys($defs[name].properties);

const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
const types = await compile({ $defs, anyOf }, "Protocol", {
  additionalProperties: false,
  bannerComment: "// Generated from protocol/schema.json by `npm run types`. Do not edit.",
});

// Every visit loads the presets, so each is written as what differs from Classic or is not plain.
const differing = (whole, usual) =>
  Object.fromEntries(Object.entries(whole).filter(([key, value]) => value !== usual[key]));
const plain = Object.fromEntries(
  Object.entries(schema.$defs.Power.properties).map(([field, about]) => [field, about.default]),
);
const short = Object.entries(presets).map(([name, { powers, ...options }]) => {
  const table = Object.entries(powers ?? {}).map(([key, power]) => [key, differing(power, plain)]);
  const own = { ...differing(options, presets.classic), powers: Object.fromEntries(table) };
  const written = JSON.stringify(powers ? own : { ...own, powers: undefined });
  return `  ${name}: { ...CLASSIC${written.length > 2 ? `, ${written.slice(1, -1)}` : ""} },`;
});
const source = `${types}
const CLASSIC: Rules = ${JSON.stringify(presets.classic, null, 2)};

export const PRESETS: Record<Settings["preset"], Rules> = {
${short.join("\n")}
};
`;

if (!process.argv.includes("--check")) {
  await writeFile(TYPES, source);
} else if (source !== (await readFile(TYPES, "utf8"))) {
  console.error("src/protocol.ts has drifted from protocol/schema.json. Run `npm run types`.");
  process.exitCode = 1;
}
