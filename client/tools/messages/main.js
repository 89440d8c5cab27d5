// Brings every catalogue in step with the source. With --check, changes nothing and fails on a
// message that is missing, stale or malformed.
import { relative } from "node:path";
import {
  CLIENT,
  callsByFolder,
  idOf,
  readCatalogue,
  TRANSLATED,
  writeCatalogue,
} from "./catalogues.js";
import { checkCall, checkTranslation } from "./faults.js";

function report(place, message, fault) {
  console.error(`${relative(CLIENT, place)}: ${JSON.stringify(message)}: ${fault}`);
  process.exitCode = 1;
}

function attempt(place, message, check) {
  try {
    check();
  } catch (fault) {
    report(place, message, fault.message);
  }
}

function checkFolder(folder, calls) {
  for (const call of calls) attempt(call.place, call.message, () => checkCall(call));
  const used = new Map(calls.map((call) => [idOf(call), call.message]));
  for (const language of TRANSLATED) {
    const place = `${folder}/locales/${language}.po`;
    const catalogue = readCatalogue(folder, language);
    for (const [id, message] of used) {
      attempt(place, message, () =>
        checkTranslation(message, catalogue[id]?.translation, language),
      );
    }
    for (const [id, { message }] of Object.entries(catalogue)) {
      if (!used.has(id)) report(place, message, "no longer used; run `npm run messages`");
    }
  }
}

for (const [folder, calls] of callsByFolder()) {
  if (process.argv.includes("--check")) checkFolder(folder, calls);
  else {
    for (const language of TRANSLATED) {
      writeCatalogue(folder, language, calls, readCatalogue(folder, language));
    }
  }
}
