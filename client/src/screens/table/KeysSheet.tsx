import { SUITS } from "../../parts/cards/cards";
import { suitName } from "../../parts/cards/names";
import { Sheet } from "../../parts/controls/Sheet";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import "./keys.css";

const keys = (): [keys: string[], does: string][] => [
  [["←", "→"], t("Move along the hand, to the stock and to Pass")],
  [["↑", "↓"], t("Go to the stock, and back to the hand")],
  [["Enter"], t("Play the card, draw or pass")],
  [SUITS, t("After a wild card: {suits}", { suits: listed(SUITS.map(suitName), "disjunction") })],
  [["Esc"], t("Take the card back")],
  [["Shift", "←", "→"], t("Move the card within the hand")],
  [["L"], t("Call “Last card”, under that house rule")],
  [["R"], t("Read out the hand")],
  [["T"], t("Read out the top card")],
  [["N"], t("Read out how many cards each has, and the scores")],
  [["?"], t("Show these keys")],
];

export function KeysSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("Keys")} onClose={onClose}>
      <dl class="keys">
        {keys().map(([pressed, does]) => (
          <div key={does}>
            <dt dir="ltr" translate={false}>
              {pressed.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}
