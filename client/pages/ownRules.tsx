// Draws How to play or the guide again, for the rules in the address's `rules`.
import { render } from "preact";
import { fetchFaces, onTable } from "../src/parts/cards/deck";
import { nameOf } from "../src/parts/rules/houseRules";
import { readCode } from "../src/parts/rules/link";
import { language } from "../src/platform/language/language";
import { t } from "../src/platform/language/words";
import type { RulesSummary } from "../src/protocol";
import { Guide } from "./Guide";
import { HowToPlay } from "./HowToPlay";
import { Place, type Subject } from "./subject";

const { body } = document;
const { base = "/", url = "" } = body.dataset;
const code = new URLSearchParams(location.search).get("rules") ?? "";

async function askedFor(): Promise<Subject> {
  const shared = readCode(code);
  if (!shared) throw new Error("The code cannot be read.");
  const { name, preset } = shared;
  const answer = await fetch(`${base}api/rules`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ preset, rules: shared.rules, seats: shared.rules.partners ? 4 : 2 }),
  });
  if (!answer.ok) throw new Error("The rules were refused.");
  const { rules, powers } = (await answer.json()) as RulesSummary;
  await fetchFaces(rules.faces);
  onTable.value = { rules, powers };
  return { preset, rules, powers, title: name || nameOf({ preset, rules }) };
}

function show(subject: Subject): void {
  const Shown = body.querySelector(".guide") ? Guide : HowToPlay;
  const query = `?${new URLSearchParams({ lang: language, rules: code })}`;
  body.replaceChildren();
  document.title = `${subject.title} · ${document.title}`;
  render(
    <Place.Provider value={{ base, url, query }}>
      <Shown {...subject} />
    </Place.Provider>,
    body,
  );
}

function warn(): void {
  const textContent = t("Those rules could not be loaded, so this page shows the Classic rules.");
  const warning = { className: "paper problem unread-rules", role: "alert", textContent };
  body.prepend(Object.assign(document.createElement("p"), warning));
}

askedFor()
  .then(show, warn)
  .finally(() => {
    body.ariaBusy = null;
  });
