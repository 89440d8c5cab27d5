import type { Power, Rules } from "../../protocol";
import { PowerBadge } from "../cards/Badge";
import { SuitSign } from "../cards/Card";
import { isJoker, suitOf } from "../cards/cards";
import { deckFor } from "../cards/deck";
import type { Deck } from "../cards/faces";
import type { PowerMap } from "./houseRules";
import { specialCards } from "./powerWords";
import "./special.css";

const JESTERS_CAP = "M-9 7-11-4l7 4 4-9 4 9 7-4L9 7z";

/** A small card that stands for a whole rank, or for one card. Its words go beside it. */
export function Tile({ of, power, deck }: { of: string; power: Power; deck: Deck }) {
  const letter = of && deck.letter(of);
  return (
    <span class="tile own-colours" aria-hidden="true">
      {isJoker(of) && letter ? (
        <svg
          class={of === "XR" ? "jester hearts" : "jester"}
          viewBox="-12 -12 24 24"
          aria-hidden="true"
        >
          <path d={JESTERS_CAP} />
        </svg>
      ) : (
        <>
          {letter}
          {of.length > 1 && !isJoker(of) && <SuitSign suit={suitOf(of)} deck={deck} />}
        </>
      )}
      <PowerBadge power={power} />
    </span>
  );
}

interface Props {
  rules: Rules;
  powers: PowerMap;
  seats?: number;
}

/** What the special cards do, at a glance. */
export function SpecialCards({ rules, powers, seats }: Props) {
  const rows = specialCards(rules, powers, seats);
  if (!rows.length) return null;
  return (
    <ul class="special-cards">
      {rows.map(({ keys, power, name, says }) => (
        <li key={name}>
          <span class="tiles">
            {(keys.length ? keys : [""]).map((key) => (
              <Tile key={key} of={key} power={power} deck={deckFor(rules, powers)} />
            ))}
          </span>
          <p>
            <b>{name}</b> {says}
          </p>
        </li>
      ))}
    </ul>
  );
}
