import { Card } from "../src/parts/cards/Card";
import { isJoker } from "../src/parts/cards/cards";
import { deck } from "../src/parts/cards/deck";
import { cardName } from "../src/parts/cards/names";
import { powerOf, worth } from "../src/parts/cards/powers";
import { keyName } from "../src/parts/rules/powerWords";
import { capital, listed } from "../src/platform/language/formats";
import { t } from "../src/platform/language/words";
import { Cards, Labelled, NamedSuit, Then } from "./pictures";
import { exampleOf } from "./sections";
import { CLASSIC, type Subject } from "./subject";

const TOP = "7H";
const TRIES = [
  { card: "QH", fits: true, why: t("Same suit.") },
  { card: "9D", fits: false, why: t("Red, but no heart.") },
  { card: "7C", fits: true, why: t("Same rank.") },
  { card: "6S", fits: false, why: t("Close is not equal.") },
  { card: "8S", fits: true, why: t("Eights are wild.") },
  { card: "KC", fits: false, why: t("High does not help.") },
];

/** Each card is a disclosure, which a browser opens with no script. */
export function WhichFit() {
  return (
    <>
      <p>{t("Three of these six can go on the pile. Pick a card to see if you are right.")}</p>
      <div class="scene felt quiz">
        <Labelled label={t("On the pile: {card}", { card: cardName(TOP) })}>
          <Cards cards={TOP} />
        </Labelled>
        <div class="tries">
          {TRIES.map(({ card, fits, why }) => (
            <details key={card} class={fits ? "fits" : undefined}>
              <summary>
                <Card card={card} power={powerOf(card, CLASSIC.powers)} named />
              </summary>
              <p>
                <b>{fits ? t("✓ Fits.") : t("✗ No.")}</b> {why}
              </p>
            </details>
          ))}
        </div>
        <p class="solved">{t("That’s all three. You can play!")}</p>
      </div>
    </>
  );
}

const LEFTOVERS = { Nova: "KD 4S", Juno: "8C AH", Rex: "TS 7D 3C" };

const values = (cards: string) => cards.split(" ").map((card) => worth(card, CLASSIC.powers));
const sum = (cards: string) => values(cards).reduce((total, value) => total + value);

export function WorkedScore() {
  return (
    <table class="worked">
      <caption>{t("Say that you go out, and the others still hold these:")}</caption>
      <tbody>
        {Object.entries(LEFTOVERS).map(([name, cards]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <Cards cards={cards} look="fan" />
            </td>
            <td dir="ltr">
              {values(cards).join(" + ")} = <b>{sum(cards)}</b>
            </td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {t("You score")}
          </th>
          <td dir="ltr">
            <b>{sum(Object.values(LEFTOVERS).join(" "))}</b>
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

export function AnEight() {
  return (
    <>
      <p>
        {t(
          "An eight goes on any card. Whoever plays it names a suit, any of the four, and the next player must follow that suit or play another eight. The suit printed on the eight no longer matters.",
        )}
      </p>
      <div class="scene felt">
        <Labelled label={t("You play", { context: "caption of a card" })}>
          <Cards cards="8S" />
        </Labelled>
        <Then />
        <Labelled label={t("You name")}>
          <NamedSuit suit="D" />
        </Labelled>
        <Then />
        <Labelled label={t("They follow")}>
          <Cards cards="JD" />
        </Labelled>
      </div>
    </>
  );
}

export function TwoDraws() {
  return (
    <div class="scene felt">
      <Labelled label={t("Pile")}>
        <Cards cards="7H" />
      </Labelled>
      <Then />
      <Labelled label={t("Draw, keep")}>
        <Cards cards="4S" />
      </Labelled>
      <Then />
      <Labelled label={t("Draw, play")}>
        <Cards cards="3H" />
      </Labelled>
    </div>
  );
}

/** The cards with a worth of their own, by worth, then an example of each usual kind. */
export function CardValues(subject: Subject) {
  const { powers, rules } = subject;
  const isUsual = (card: string) => !isJoker(card) && worth(card, powers) === worth(card, null);
  const own = Object.keys(powers).filter((key) => !isUsual(key));
  const worths = [...new Set(own.map((key) => worth(key, powers)))].sort((a, b) => b - a);
  const usual: [string[], string][] = [
    [["KH", "QH", "JH", "TH"], t("Ten, pictures")],
    [rules.pack < 52 ? ["9C", "8C", "7C"] : ["6C", "5C", "4C", "9C"], t("Its number")],
    [["AD"], capital(keyName("A", deck.value))],
  ];
  const shown = [
    ...worths.map((points) => {
      const keys = own.filter((key) => worth(key, powers) === points);
      return {
        card: exampleOf(keys[0] ?? "", subject),
        kind: capital(listed(keys.map((key) => keyName(key, deck.value)))),
      };
    }),
    ...usual.map(([cards, kind]) => ({ card: cards.find(isUsual), kind })),
  ];
  return (
    <div class="scene values">
      {shown.map(
        ({ card, kind }) =>
          card && (
            <figure key={card} class="labelled">
              <Cards cards={card} powers={powers} />
              <figcaption>
                <b>{worth(card, powers)}</b> {kind}
              </figcaption>
            </figure>
          ),
      )}
    </div>
  );
}
