import { computed, effect, signal } from "@preact/signals";
import { preferences } from "./preferences";
import "./appearance.css";

const query = matchMedia("(prefers-reduced-motion: reduce)");
const systemWantsStillness = signal(query.matches);
query.addEventListener("change", () => {
  systemWantsStillness.value = query.matches;
});

export const reducedMotion = computed(
  () => systemWantsStillness.value || preferences.value.reducedMotion,
);

/** Keeps the attributes that the stylesheets read in step with the preferences. */
export function followAppearance(): void {
  effect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = preferences.value.theme;
    dataset.deck = preferences.value.fourColour ? "four-colour" : "two-colour";
    dataset.letters = preferences.value.ownLetters ? "own" : "english";
    dataset.felt = preferences.value.felt;
    dataset.back = preferences.value.back;
    dataset.motion = reducedMotion.value ? "reduced" : "full";
  });
}
