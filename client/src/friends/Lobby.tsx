import { send } from "../room/connection";
import { isHost, room } from "../room/state";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";

export function Lobby() {
  return (
    <Page title={`Table ${room.value?.code}`}>
      <div class="paper panel stack">
        {room.value?.seats.map((seat) => seat && <p key={seat.name}>{seat.name}</p>)}
        {isHost.value && (
          <Button kind="primary" onClick={() => send({ t: "start" })}>
            Deal
          </Button>
        )}
      </div>
    </Page>
  );
}
