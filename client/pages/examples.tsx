import { Card } from "../src/parts/cards/Card";
import { points } from "../src/parts/cards/cards";
import { cardName } from "../src/parts/cards/names";
import { Cards, Labelled } from "./pictures";

const TOP = "7H";
const TRIES = [
  { card: "QH", fits: true, why: "Same suit." },
  { card: "9D", fits: false, why: "Red, but no heart." },
  { card: "7C", fits: true, why: "Same rank." },
  { card: "6S", fits: false, why: "Close is not equal." },
  { card: "8S", fits: true, why: "Eights are wild." },
  { card: "KC", fits: false, why: "High does not help." },
];

/** Each card is a disclosure, which a browser opens with no script. */
export function WhichFit() {
  return (
    <div class="scene felt quiz">
      <Labelled label={`On the pile: the ${cardName(TOP)}`}>
        <Cards cards={TOP} />
      </Labelled>
      <div class="tries">
        {TRIES.map(({ card, fits, why }) => (
          <details key={card} class={fits ? "fits" : undefined}>
            <summary>
              <Card card={card} named />
            </summary>
            <p>
              <b>{fits ? "✓ Fits." : "✗ No."}</b> {why}
            </p>
          </details>
        ))}
      </div>
      <p class="solved">That’s all three. You can play!</p>
    </div>
  );
}

const LEFTOVERS = { Nova: "KD 4S", Juno: "8C AH", Rex: "TS 7D 3C" };

const values = (cards: string) => cards.split(" ").map(points);
const sum = (cards: string) => values(cards).reduce((total, value) => total + value);

export function WorkedScore() {
  return (
    <table class="worked">
      <caption>Say that you go out, and the others still hold these:</caption>
      <tbody>
        {Object.entries(LEFTOVERS).map(([name, cards]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <Cards cards={cards} look="fan" />
            </td>
            <td>
              {values(cards).join(" + ")} = <b>{sum(cards)}</b>
            </td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            You score
          </th>
          <td>
            <b>{sum(Object.values(LEFTOVERS).join(" "))}</b>
          </td>
        </tr>
      </tfoot>
    </table>
  );
}
