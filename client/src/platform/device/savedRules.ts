// Rules that a person has given a name.
import * as v from "valibot";
import { fromFormat1, NamedRules } from "./rulesShape";
import { stored } from "./stored";

export const MOST_SAVED = 20;

const FORMAT = 2;

export const SavedRules = v.array(
  v.pipe(
    v.object({ ...NamedRules.entries, at: v.number(), format: v.optional(v.number()) }),
    v.transform((saved) => (saved.format ? saved : { ...saved, rules: fromFormat1(saved.rules) })),
  ),
);

/** Newest first. */
export const savedRules = stored("saved-rules", SavedRules, []);

export const savedAs = (name: string): NamedRules | undefined =>
  savedRules.value.find((saved) => saved.name.toLowerCase() === name.toLowerCase());

export function forgetRules(name: string): void {
  const unwanted = savedAs(name);
  savedRules.value = savedRules.value.filter((saved) => saved !== unwanted);
}

/** Takes the place of any rules of that name. False if there is no room for more. */
export function saveRules(named: NamedRules): boolean {
  const before = savedAs(named.name);
  const others = savedRules.value.filter((saved) => saved !== before);
  if (others.length >= MOST_SAVED) return false;
  savedRules.value = [{ ...named, at: Date.now(), format: FORMAT }, ...others];
  return true;
}
