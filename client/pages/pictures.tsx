// Illustrations, made of the game's own cards.
import type { ComponentChildren } from "preact";
import { Card, CardBack, SuitSign } from "../src/parts/cards/Card";
import { points } from "../src/parts/cards/cards";
import { suitName } from "../src/parts/cards/names";
import { Icon } from "../src/parts/controls/Icon";
import { NEXT } from "../src/parts/controls/icons";
import type { Suit } from "../src/types";

/** `cards` is written as in "7H KS". */
export function Cards({ cards, look = "spread" }: { cards: string; look?: "spread" | "fan" }) {
  return (
    <span class={look}>
      {cards.split(" ").map((card) => (
        <Card key={card} card={card} named compact={look === "fan"} />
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
    <div class="dealt-table">
      {["left", "top", "right"].map((seat) => (
        <div key={seat} class={`hidden-hand ${seat}`}>
          <FaceDown count={5} />
        </div>
      ))}
      <div class="middle">
        <Labelled label="Stock">
          <CardBack />
        </Labelled>
        <Labelled label="Pile">
          <Cards cards="7H" />
        </Labelled>
      </div>
      <Labelled label="Your hand">
        <Cards cards="4C JD KH 2S 8S" look="fan" />
      </Labelled>
    </div>
  );
}

export function CardValues() {
  return (
    <div class="scene values">
      {[
        ["8S", "Eight"],
        ["KH", "10 to K"],
        ["6C", "Number"],
        ["AD", "Ace"],
      ].map(([card = "", kind]) => (
        <figure key={card} class="labelled">
          <Cards cards={card} />
          <figcaption>
            <b>{points(card)}</b> {kind}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
