// Reads a list of subjects as JSON, and writes the How to play page for each, in English.
import { readFileSync } from "node:fs";
import { loadSite } from "../../client/pages/build.js";

const { howToPlay } = await loadSite("en");
const subjects = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(subjects.map(howToPlay)));
