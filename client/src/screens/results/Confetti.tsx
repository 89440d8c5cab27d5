import { SuitSign } from "../../parts/cards/Card";
import { SUITS } from "../../parts/cards/cards";
import "./confetti.css";

const PIECES = Array.from({ length: 7 }, () => SUITS)
  .flat()
  .map((suit, at) => ({
    suit,
    style: { left: `${(at * 37) % 100}%`, animationDelay: `${(at * 131) % 900}ms` },
  }));

export function Confetti() {
  return (
    <div class="confetti">
      {PIECES.map(({ suit, style }) => (
        <span key={style.left} style={style}>
          <SuitSign suit={suit} />
        </span>
      ))}
    </div>
  );
}
