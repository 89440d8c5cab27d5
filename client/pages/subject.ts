// Which rules a page is about, and where it is served.
import { createContext } from "preact";
import { WILD } from "../src/parts/cards/powers";
import { type Game, gameOf, type PowerMap } from "../src/parts/rules/houseRules";
import { language } from "../src/platform/language/language";

export interface Subject extends Game {
  /** The table in force. */
  powers: PowerMap;
  /** What a table's own rules are called. Without it, the page introduces the game in general. */
  title?: string;
}

export const CLASSIC: Subject = { ...gameOf("classic"), powers: { 8: { ...WILD, points: 50 } } };

/** The server fills in {{base}} and {{url}} as it sends a page. */
export const Place = createContext({
  base: "{{base}}",
  url: "{{url}}",
  query: `?lang=${language}`,
});
