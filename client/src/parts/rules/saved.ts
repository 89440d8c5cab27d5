// Whether a game is one of the person's saved rules.
import type { NamedRules } from "../../platform/device/rulesShape";
import { savedRules } from "../../platform/device/savedRules";
import { type Game, gameOf, hasHouseRules, sameGame } from "./houseRules";

export const gameIn = ({ name, preset, rules }: NamedRules): Game => ({
  ...gameOf(preset, rules),
  rules_name: name || null,
});

/** The game under the name that it is saved as now, or under none. */
export function asSaved<Some extends Game>(game: Some): Some {
  const names = savedRules.value
    .filter((each) => sameGame(gameIn(each), game))
    .map((each) => each.name);
  // A game with no house rules goes by its own name, unless it was chosen by another.
  const name = names.find((each) => each === game.rules_name) ?? (hasHouseRules(game) && names[0]);
  return { ...game, rules_name: name || null };
}
