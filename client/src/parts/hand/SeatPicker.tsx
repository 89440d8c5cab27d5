import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language/words";
import type { GameView, RoomView } from "../../protocol";
import { CardBack } from "../cards/Card";
import { cardCount } from "../cards/names";
import { Button } from "../controls/Button";
import { classes } from "../controls/classes";
import { focusQuietly } from "../controls/focus";
import { Face } from "../faces/Face";
import { SideSign } from "../rules/Side";
import { cancelChoice, othersIn, playChosen, spotlight } from "./choice";
import "./picker.css";
import "./seatPicker.css";

/** Whom to swap hands with. A face and a count are enough for somebody who cannot read. */
export function SeatPicker({ room, game }: { room: RoomView; game: GameView }) {
  const picker = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const tiles = picker.current;
    focusQuietly(tiles?.querySelector(".spotlit") ?? tiles?.querySelector("button"));
  }, []);
  const seats = othersIn(game);
  return (
    <div
      ref={picker}
      class={classes("suit-picker seat-picker paper panel", seats.length > 4 && "many")}
      style={{ "--across": Math.min(seats.length, 4) }}
      role="dialog"
      aria-label={t("Swap hands with")}
    >
      {seats.map((seat) => {
        const [player, held = 0] = [room.seats[seat], game.counts[seat]];
        return (
          <button
            key={seat}
            type="button"
            class={classes(
              "suit-tile own-colours",
              spotlight.value.includes(`${seat}`) && "spotlit",
            )}
            onClick={() => playChosen(undefined, seat)}
          >
            {player && <Face seat={seat} player={player} />}
            <b>
              <bdi translate={false}>{player?.name}</bdi>
            </b>{" "}
            <span class="holds" role="img" aria-label={cardCount(held)}>
              <CardBack /> {held} {room.settings.rules.partners && <SideSign seat={seat} />}
            </span>
          </button>
        );
      })}
      <Button kind="quiet" onClick={cancelChoice}>
        {t("Cancel")}
      </Button>
    </div>
  );
}
