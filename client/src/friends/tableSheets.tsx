// The lobby's parts, as sheets over a game in progress.
import { send } from "../room/connection";
import { game, isHost, room } from "../room/state";
import { Button } from "../ui/Button";
import { PLUS } from "../ui/icons";
import { Sheet } from "../ui/Sheet";
import { listed } from "../ui/text";
import { Confirm, closeAside, showAside } from "./aside";
import { botSeats, leftOut, MOST_SEATS } from "./company";
import { Invite } from "./Invite";
import { Players } from "./Players";

export function InviteSheet() {
  if (!room.value) return null;
  return (
    <Sheet title="Invite" onClose={closeAside}>
      <Invite code={room.value.code} locked={room.value.settings.private} />
      <p class="muted">
        {botSeats(room.value)
          ? "A newcomer watches this round, and takes a bot’s seat at the next deal."
          : "Every seat is taken, so a newcomer watches until there is one for them."}
      </p>
    </Sheet>
  );
}

export function PlayersSheet() {
  if (!room.value) return null;
  const seatless = leftOut(room.value).slice(0, MOST_SEATS - room.value.seats.length);
  return (
    <Sheet title="Players" onClose={closeAside}>
      <Players room={room.value} />
      {isHost.value && seatless.length > 0 && (
        <p class="note">To add a seat for {listed(seatless)}, go back to the lobby.</p>
      )}
      <div class="pair">
        <Button icon={PLUS} onClick={() => showAside(<InviteSheet />)}>
          Invite
        </Button>
        {isHost.value && <Button onClick={backToLobby}>Back to lobby</Button>}
      </div>
    </Sheet>
  );
}

/** Asks first if it would cut a match short. */
export function backToLobby(): void {
  const go = () => send({ t: "to_lobby" });
  if (game.value?.phase === "match_over") go();
  else {
    showAside(
      <Confirm title="End this match?" yes="End the match" onYes={go}>
        Everyone goes back to the lobby, where you can change the seats and the rules. This match
        will have no winner.
      </Confirm>,
    );
  }
}
