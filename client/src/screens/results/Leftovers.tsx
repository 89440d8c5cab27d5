import { Card } from "../../parts/cards/Card";
import { Level } from "../../parts/cards/Level";
import { inOrder } from "../../parts/cards/order";
import { powerOf } from "../../parts/cards/powers";
import { labelOf } from "../../parts/commentary/cast";
import { bestFirst } from "../../parts/commentary/ranking";
import { classes } from "../../parts/controls/classes";
import { targetOf } from "../../parts/rules/goal";
import { SideSign } from "../../parts/rules/Side";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { type Ending, hasWon } from "./outcome";

function noteOn({ game, result }: Ending, seat: number): string | false {
  if (result.places) return t("Place {place}", { place: result.places.indexOf(seat) + 1 });
  if (game.out?.includes(seat) || result.knocked_out?.includes(seat)) {
    return t("Out", { context: "of the game" });
  }
  return seat === result.winner && result.reason === "out" && t("Went out");
}

/** Every hand as it ended, and how the match stands, best first. */
export function Leftovers({ room, ending }: { room: RoomView; ending: Ending }) {
  const { rules, game, result, cast } = ending;
  return (
    <table class="leftovers">
      <thead>
        <tr>
          <th scope="col">{t("Player")}</th>
          <th scope="col">{t("Cards left")}</th>
          <th scope="col">{game.levels ? t("Level", { context: "in Countdown" }) : t("Score")}</th>
        </tr>
      </thead>
      <tbody>
        {bestFirst(game, rules).map((seat) => {
          const [hand = [], level, score = 0] = [
            result.hands[seat],
            game.levels?.[seat],
            game.scores[seat],
          ];
          const added =
            (result.penalties ?? result.gains)?.[seat] ??
            (seat === result.winner ? result.points : 0);
          const note = noteOn(ending, seat);
          return (
            <tr key={seat} class={classes(hasWon(ending, seat) && "winner")}>
              <th scope="row">
                <bdi translate={false}>{labelOf(cast, seat)}</bdi>
                {rules.partners && <SideSign seat={seat} named />}
                {!room.seats[seat]?.bot && room.seats[seat]?.ready && (
                  <small class="ready">✓ {t("Ready")}</small>
                )}
              </th>
              <td>
                <div class="open-hand">
                  {inOrder(hand, "rank").map((card, at) => (
                    <Card
                      key={`${card}${at}`}
                      card={card}
                      power={powerOf(card, room.powers, level)}
                      named
                      compact
                    />
                  ))}
                </div>
                {note && <i class="hand-note">{note}</i>}
              </td>
              <td>
                <b dir="ltr">{level ? <Level level={level} /> : score}</b>
                {added !== 0 && score !== added && (
                  <small dir="ltr">
                    {added > 0 ? `+${added}` : `−${-added}`}
                    {result.reset?.includes(seat) &&
                      ` = ${targetOf(rules, game.scores.length)} → 0`}
                  </small>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
