import { Sheet } from "../../parts/controls/Sheet";
import "./keys.css";

const KEYS: [keys: string[], does: string][] = [
  [["←", "→"], "Move along the hand, to the stock and to Pass"],
  [["↑", "↓"], "Go to the stock, and back to the hand"],
  [["Enter"], "Play the card, draw or pass"],
  [["C", "D", "H", "S"], "Name a suit after an eight"],
  [["Esc"], "Take the card back"],
  [["Shift", "←", "→"], "Move the card within the hand"],
  [["L"], "Call “Last card”, under that house rule"],
  [["R"], "Read out the hand"],
  [["T"], "Read out the top card"],
  [["N"], "Read out how many cards each has"],
  [["?"], "Show these keys"],
];

export function KeysSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Keys" onClose={onClose}>
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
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
