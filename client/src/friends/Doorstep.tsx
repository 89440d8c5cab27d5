import { playerName } from "../device/identity";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";

/** Asks a newcomer's name before the socket opens. */
export function Doorstep({ code, onDone }: { code: string; onDone: () => void }) {
  return (
    <Page title={`Table ${code}`}>
      <div class="paper panel stack">
        <input
          class="input"
          aria-label="Your name"
          onInput={(event) => (playerName.value = event.currentTarget.value)}
        />
        <Button kind="primary" onClick={onDone}>
          Join
        </Button>
      </div>
    </Page>
  );
}
