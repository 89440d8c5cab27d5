// What is particular to a topic when this device's and the server's are made one.
import * as v from "valibot";
import { Preferences } from "../device/preferences";
import { LONGEST_NAME } from "../device/rulesShape";
import { SavedRules } from "../device/savedRules";
import { Setup } from "../device/setup";
import { eachSide, merged, type Sides, same } from "./merge";

/** A device stores these whole, so only the defaults show which fields somebody has chosen. */
const WITH_DEFAULTS: Record<string, v.GenericSchema> = { preferences: Preferences, setup: Setup };

export function mergedTopic(topic: string, sides: Sides): unknown {
  const value = bothSides(sides, WITH_DEFAULTS[topic]);
  return topic === "saved-rules" && v.is(SavedRules, value) ? namedApart(value) : value;
}

/** A side that lacks the topic has lost it, and has not removed it. */
function bothSides(sides: Sides, shape?: v.GenericSchema): unknown {
  const { agreed, here, there } = sides;
  if (there === undefined || same(there, agreed) || same(there, here)) return here ?? there;
  if (here === undefined || same(here, agreed)) return there;
  if (!shape) return merged(sides);
  return merged(eachSide(sides, (side) => v.parse(shape, v.is(shape, side) ? side : {})));
}

type Saved = v.InferOutput<typeof SavedRules>;

/** Saved rules are found by name. Of two sets with one name, the later gets a number. */
function namedApart(saved: Saved): Saved {
  const folded = (name: string) => name.toLowerCase();
  const taken = new Set(saved.map(({ name }) => folded(name)));
  if (taken.size === saved.length) return saved;
  const oldestFirst = [...saved].sort((one, other) => one.at - other.at);
  const apart = oldestFirst.flatMap((entry, at) => {
    const twins = oldestFirst
      .slice(0, at)
      .filter(({ name }) => folded(name) === folded(entry.name));
    if (!twins.length) return [entry];
    if (twins.some(({ preset, rules }) => preset === entry.preset && same(rules, entry.rules))) {
      return [];
    }
    for (let number = 2; ; number++) {
      const name = numbered(entry.name, number);
      if (taken.has(folded(name))) continue;
      taken.add(folded(name));
      return [{ ...entry, name }];
    }
  });
  return apart.reverse();
}

function numbered(name: string, number: number): string {
  const characters = [...name];
  while (`${characters.join("")} ${number}`.length > LONGEST_NAME) characters.pop();
  return `${characters.join("")} ${number}`;
}
