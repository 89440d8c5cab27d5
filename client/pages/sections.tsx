// What How to play and the guide both say, made from the rules that the page is about.
import { RANKS } from "../src/parts/cards/cards";
import { deck } from "../src/parts/cards/deck";
import { powerOf } from "../src/parts/cards/powers";
import { OPTIONS } from "../src/parts/rules/options";
import { specialCards, wildInWords } from "../src/parts/rules/powerWords";
import { SpecialCards } from "../src/parts/rules/SpecialCards";
import * as sentences from "../src/parts/rules/sentences";
import { t } from "../src/platform/language/words";
import { Cards, FaceDown, NamedSuit } from "./pictures";
import type { Subject } from "./subject";

export function Lines({ lines }: { lines: string[] }) {
  if (!lines.length) return null;
  return (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

/** A card to stand for an entry of the table. */
export const exampleOf = (key: string, { powers }: Subject): string =>
  [...(key === "X" ? "RB" : "SHDC")]
    .map((suit) => (key + suit).slice(0, 2))
    .find((card) => card === key || !(card in powers)) ?? `${key}S`;

export function ThreeSteps(subject: Subject) {
  const { rules, powers } = subject;
  const wild = specialCards(rules, powers).find(({ power }) => power.wild);
  const key = wild?.keys[0] ?? RANKS.charAt((rules.countdown ?? 1) - 1);
  const example = exampleOf(key, subject);
  return (
    <ol class="steps">
      <li>
        <div class="scene felt">
          <Cards cards={subject.title ? "7H 9H 9S" : "7H KH KS"} look="fan" powers={powers} />
        </div>
        <p>
          <b>{t("Match the pile.")}</b>{" "}
          {deck.value.says?.match ?? t("Play one card of the same suit or the same rank.")}
        </p>
      </li>
      {wild && (
        <li>
          <div class="scene felt">
            <Cards
              cards={example}
              powers={{ [example]: powerOf(example, powers, rules.countdown ?? 0) }}
            />
            <NamedSuit suit="D" />
          </div>
          <p>
            <b>{subject.title ? t("Some cards are wild.") : t("Eights are wild.")}</b>{" "}
            {subject.title
              ? wildInWords(rules, powers)
              : t("Play one on anything, and name the next suit.")}
          </p>
        </li>
      )}
      <li>
        <div class="scene felt">
          <FaceDown count={3} />
        </div>
        <p>
          <b>{t("Stuck? Draw.")}</b> {t("The aim is to be first with no cards left.")}
        </p>
      </li>
    </ol>
  );
}

export const SetUp = ({ rules, powers }: Subject) => (
  <Lines lines={[...sentences.dealing(rules), ...sentences.starting(rules, powers)]} />
);

export const Drawing = ({ rules }: Subject) => (
  <Lines
    lines={[...sentences.drawing(rules), sentences.refilling(rules), sentences.blocking(rules)]}
  />
);

export function Powers({ rules, powers }: Subject) {
  const lines = sentences.playing(rules, powers);
  const none = !specialCards(rules, powers).length;
  return (
    <>
      <SpecialCards rules={rules} powers={powers} />
      <Lines lines={none ? [t("No card has a special power."), ...lines] : lines} />
    </>
  );
}

export const Winning = ({ rules }: Subject) => <p>{sentences.winning(rules).join(" ")}</p>;

/** The house rules that can be added to any game with real cards. */
export const ADDITIONS: { label: string; detail?: string }[] = [
  { label: t("Action cards"), detail: t("Twos: draw 2. Queen of spades: draw 5. Aces reverse.") },
  { label: t("Stack twos"), detail: t("Answer a two with a two, or draw the total.") },
  OPTIONS.multi_play,
  { label: t("No going out on an eight") },
  OPTIONS.last_card_call,
];
