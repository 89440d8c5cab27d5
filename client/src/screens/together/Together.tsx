import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { focusQuietly } from "../../parts/controls/focus";
import { useTitle } from "../../parts/controls/Page";
import { Avatar } from "../../parts/faces/Avatar";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import type { GameView, RoomView, SeatView } from "../../protocol";
import { send } from "../../room/current";
import { Table } from "../table/Table";
import { OpenHands, Recap } from "./notes";
import { personOnTurn, usePassing } from "./passing";
import "./together.css";

/** The table of several people who share this device. */
export function Together({ room, game }: { room: RoomView; game: GameView }) {
  const shielded = usePassing(room, game);
  if (shielded) return <main class="table felt" />;
  if (room.settings.open_hands) {
    return <Table room={room} game={game} guide={<OpenHands room={room} game={game} />} />;
  }
  const due = room.you === null && !game.paused ? personOnTurn(room, game) : null;
  const next = due === null ? null : room.seats[due];
  return (
    <Table
      room={room}
      game={game}
      guide={game.legal && <Recap key={room.you} />}
      cover={due !== null && next && <Handover key={due} seat={due} player={next} />}
    />
  );
}

function Handover({ seat, player }: { seat: number; player: SeatView }) {
  const panel = useRef<HTMLDivElement>(null);
  const { name } = player;
  const [whose, what] = [t("{name}’s turn", { name }), t("Pass the device to {name}.", { name })];
  useTitle(whose);
  useLayoutEffect(() => {
    // Not on the button, which a key meant for the last turn would press.
    focusQuietly(panel.current);
    // After what was said of the last hand has been cleared.
    const timer = setTimeout(announce, 0, what);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section ref={panel} class="handover paper panel stack" tabIndex={-1} aria-label={whose}>
      <Avatar player={player} />
      <h2>{whose}</h2>
      <p>{what}</p>
      <Button kind="primary" onClick={() => send({ t: "look", seat })}>
        {t("Show my cards")}
      </Button>
    </section>
  );
}
