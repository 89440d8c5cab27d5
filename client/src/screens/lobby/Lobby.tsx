import { OpenAside, showAside } from "../../parts/controls/aside";
import { Button } from "../../parts/controls/Button";
import { PENCIL } from "../../parts/controls/companyIcons";
import { Page } from "../../parts/controls/Page";
import { count } from "../../parts/controls/text";
import { Invite } from "../../parts/invite/Invite";
import { FEWEST_SEATS, needSeats, tableName, waitingFor } from "../../parts/players/company";
import { useCompany } from "../../parts/players/news";
import { OwnActions } from "../../parts/players/OwnActions";
import { Players, SeatCount } from "../../parts/players/Players";
import { RulesSheet, TableRules } from "../../parts/rules/TableRules";
import { PRESET_WORDS } from "../../parts/rules/words";
import { listed } from "../../platform/language/formats";
import type { RoomView } from "../../protocol";
import { isHost, send, room as shown } from "../../room/current";
import "./lobby.css";

/** A table before the deal: how to join it, who has, and what they will play. */
export function Lobby() {
  useCompany();
  const room = shown.value;
  if (!room) return null;
  return (
    <div class="lobby">
      <Page title={tableName(room)}>
        <div class="lobby-parts">
          <section class="lobby-invite paper panel stack" aria-label="Invite">
            <Invite code={room.code} locked={room.settings.private} />
          </section>
          <section class="lobby-players paper panel stack" aria-label="Players">
            <div class="part-head">
              <h2>Players</h2>
              {isHost.value && <SeatCount room={room} />}
            </div>
            <Players room={room} />
          </section>
          <section class="lobby-rules paper panel stack" aria-label="Rules">
            <div class="part-head">
              <h2>{PRESET_WORDS[room.settings.preset].name} rules</h2>
              {isHost.value && (
                <Button
                  icon={PENCIL}
                  aria-label="Change the rules"
                  onClick={() => showAside(<RulesSheet />)}
                >
                  Change
                </Button>
              )}
            </div>
            <TableRules room={room} />
          </section>
          <div class="lobby-own">
            <OwnActions room={room} />
          </div>
        </div>
        <div class="deal-bar">
          {isHost.value ? <Deal room={room} /> : <p role="status">{guestsWait(room)}</p>}
        </div>
        <OpenAside />
      </Page>
    </div>
  );
}

function guestsWait(room: RoomView): string {
  if (room.waiting) return "You are in line for a seat.";
  return `${room.you === null ? "You are watching." : "You’re in!"} ${waitingFor(room)}`;
}

function Deal({ room }: { room: RoomView }) {
  const seats = room.seats.length;
  const taken = room.seats.filter(Boolean).length;
  const seatless = needSeats(room);
  const makeRoom = () => send({ t: "configure", settings: { seats: seats + seatless.length } });
  return (
    <>
      {seatless.length > 0 && (
        <Button kind="primary" onClick={makeRoom}>
          Make room{" "}
          <small>for {seatless.length > 2 ? `${seatless.length} more` : listed(seatless)}</small>
        </Button>
      )}
      {taken >= FEWEST_SEATS && taken < seats && (
        <Button onClick={() => send({ t: "start", fill: false })}>
          Start <small>with just these {taken}</small>
        </Button>
      )}
      <Button kind={seatless.length ? undefined : "primary"} onClick={() => send({ t: "start" })}>
        Deal {taken < seats && <small>and add {count(seats - taken, "bot")}</small>}
      </Button>
    </>
  );
}
