// Which faces the cards have. Only the French ones come with the app; the others are fetched.
import { computed, signal } from "@preact/signals";
import type { Rules } from "../../protocol";
import type { Deck, DeckMaker } from "./faces";
import { FRENCH } from "./french/deck";
import type { Powers } from "./powers";

type Faces = Rules["faces"];

const SOURCES: Record<Faces, () => Promise<DeckMaker>> = {
  french: async () => () => FRENCH,
  german: async () => (await import("./alpine/deck")).german,
  swiss: async () => (await import("./alpine/deck")).swiss,
  colours: async () => (await import("./colours/deck")).colours,
};

const makers = signal<Partial<Record<Faces, DeckMaker>>>({ french: () => FRENCH });
const asked: Partial<Record<Faces, Promise<void>>> = {};

/** It never fails: French faces can show any game. */
export function fetchFaces(faces: Faces): Promise<void> {
  asked[faces] ??= SOURCES[faces]()
    .catch(SOURCES.french)
    .then((maker) => {
      makers.value = { ...makers.value, [faces]: maker };
    });
  return asked[faces];
}

/** The reader's own choice, which the colour pack overrules. */
export const prefersFrench = signal(false);

const facesOf = ({ faces, pack }: Rules): Faces =>
  prefersFrench.value && pack !== 108 ? "french" : faces;

/** To ask is to send for them. Whatever asked is drawn again when they come. */
export function facesAreHere(rules: Rules): boolean {
  const here = facesOf(rules) in makers.value;
  if (!here) fetchFaces(facesOf(rules));
  return here;
}

/** French until the faces have come. */
export const deckFor = (rules: Rules, powers: Powers = rules.powers): Deck =>
  (facesAreHere(rules) && makers.value[facesOf(rules)]?.(powers)) || FRENCH;

/** The game on the table: a room's, a replay's, or the one that a page is about. */
export const onTable = signal<{ rules: Rules; powers: Powers } | null>(null);

/** Cards have these faces unless they are given others. */
export const deck = computed(() =>
  onTable.value ? deckFor(onTable.value.rules, onTable.value.powers) : FRENCH,
);
