import { Court } from "../cards/Card";
import type { SeatView } from "../protocol";

const BOT_COURTS = "KQJ";

/** A bot is one of the court figures, and a person their initial. */
export function Face({ seat, player }: { seat: number; player: SeatView }) {
  return (
    <span class="face" aria-hidden="true" style={{ "--hue": 170 + seat * 137 }}>
      {player.bot ? (
        <svg viewBox="25 9 50 50" aria-hidden="true">
          <Court rank={BOT_COURTS.charAt(seat % BOT_COURTS.length)} />
        </svg>
      ) : (
        [...player.name][0]?.toUpperCase()
      )}
    </span>
  );
}
