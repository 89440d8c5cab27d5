import { capital } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Problem } from "../../protocol";
import { keyName } from "./powerWords";

/** Why the server will not play some rules, and what to do about it. */
export function problemInWords({ cause, values }: Problem): string {
  switch (cause) {
    case "too_few_cards":
      return t(
        "There are too few cards for {seats} players: {needed} are needed, and there are {cards}. Use more packs, or deal fewer cards.",
        { seats: `${values?.seats}`, needed: `${values?.needed}`, cards: `${values?.cards}` },
      );
    case "power_not_in_pack":
      return t(
        "{cards}: a pack of 32 has none, so they can have no power. Take their power away, or use 52 cards.",
        { cards: capital(keyName(`${values?.key}`)) },
      );
    case "power_needs_jokers":
      return t("Jokers can have a power only if they are in the pack.");
    case "countdown_needs_full_pack":
      return t("Countdown needs all 52 cards, as each rank from the ace up is wild in turn.");
    case "countdown_needs_reshuffle":
      return t("Countdown needs “Reshuffle”, or the stock would run out.");
    case "no_last_card":
      return t("Nobody could go out, as no card would be allowed as the last one.");
    default:
      return t("These rules cannot be played.");
  }
}
