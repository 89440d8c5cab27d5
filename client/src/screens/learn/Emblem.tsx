import { Card } from "../../parts/cards/Card";
import { powerOf, WILD } from "../../parts/cards/powers";
import type { Lesson } from "./lessons";
import "./learn.css";

export function Emblem({ lesson }: { lesson: Lesson }) {
  return (
    <span class="emblem">
      {lesson.emblem.map((card) => (
        <Card key={card} card={card} power={powerOf(card, { 8: WILD })} compact />
      ))}
    </span>
  );
}
