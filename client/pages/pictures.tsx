// Illustrations, made of the game's own cards.
import type { ComponentChildren } from "preact";
import { Card, CardBack, SuitSign } from "../src/parts/cards/Card";
import { suitName } from "../src/parts/cards/names";
import { type Powers, powerOf } from "../src/parts/cards/powers";
import { Icon } from "../src/parts/controls/Icon";
import { NEXT } from "../src/parts/controls/icons";
import { t } from "../src/platform/language/words";
import type { Suit } from "../src/types";
import { CLASSIC } from "./subject";

interface CardsProps {
  /** Written as in "7H KS". */
  cards: string;
  look?: "spread" | "fan";
  powers?: Powers;
}

export function Cards({ cards, look = "spread", powers = CLASSIC.powers }: CardsProps) {
  return (
    <span class={look}>
      {cards.split(" ").map((card) => (
        <Card key={card} card={card} power={powerOf(card, powers)} named compact={look === "fan"} />
      ))}
    </span>
  );
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <figure class="labelled">
      {children}
      <figcaption>{label}</figcaption>
    </figure>
  );
}

export function Then() {
  return <Icon path={NEXT} />;
}

export function NamedSuit({ suit }: { suit: Suit }) {
  return (
    <span class="named-suit" role="img" aria-label={suitName(suit)}>
      <SuitSign suit={suit} />
    </span>
  );
}

export function FaceDown({ count }: { count: number }) {
  return (
    <span class="fan">
      {Array.from({ length: count }, () => (
        <CardBack />
      ))}
    </span>
  );
}

export function DealtTable() {
  return (
    <div class="scene felt">
      <div class="dealt-table">
        {["left", "top", "right"].map((seat) => (
          <div key={seat} class={`hidden-hand ${seat}`}>
            <FaceDown count={5} />
          </div>
        ))}
        <div class="middle">
          <Labelled label={t("Stock")}>
            <CardBack />
          </Labelled>
          <Labelled label={t("Pile")}>
            <Cards cards="7H" />
          </Labelled>
        </div>
        <Labelled label={t("Your hand")}>
          <Cards cards="4C JD KH 2S 8S" look="fan" />
        </Labelled>
      </div>
    </div>
  );
}
