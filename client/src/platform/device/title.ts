import * as v from "valibot";

/** What a game is called, as facts and not words: the language may change before it is shown. */
export const KeptTitle = v.object({
  preset: v.string(),
  house_rules: v.optional(v.boolean()),
  rules_name: v.nullish(v.string()),
});
