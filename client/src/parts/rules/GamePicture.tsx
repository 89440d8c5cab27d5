import { Card } from "../cards/Card";
import { deckFor } from "../cards/deck";
import { powerOf, WILD } from "../cards/powers";
import { GAMES } from "./games";
import type { Game } from "./houseRules";
import "./picture.css";

/** A few of a game's cards, with the badges that these rules give them. */
export function GamePicture({ game: { preset, rules } }: { game: Game }) {
  return (
    <span class="game-picture">
      {GAMES[preset].cards.map((card) => (
        <Card
          key={card}
          card={card}
          power={powerOf(card, rules.powers ?? { 8: WILD }, rules.countdown ?? 0)}
          deck={deckFor(rules)}
          compact
        />
      ))}
    </span>
  );
}
