import { Card } from "../../parts/cards/Card";
import { powerOf, WILD } from "../../parts/cards/powers";
import "./learn.css";

export function Emblem({ cards }: { cards: string[] }) {
  return (
    <span class="emblem">
      {cards.map((card) => (
        <Card key={card} card={card} power={powerOf(card, { 8: WILD })} compact />
      ))}
    </span>
  );
}
