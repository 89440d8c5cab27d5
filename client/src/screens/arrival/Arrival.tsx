import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { Page } from "../../parts/controls/Page";
import { readCode } from "../../parts/forms/codes";
import { CodeForm } from "../../parts/forms/forms";
import { playerName } from "../../platform/device/identity";
import { openGame } from "../../platform/device/openGame";
import { post } from "../../platform/net/http";
import { toast } from "../../platform/notices/notices";
import { navigate } from "../../platform/router";
import type { Belongings } from "../../protocol";
import "../../parts/invite/invite.css";

/** `/#move=CODE`. It waits for a tap, so that a link's preview cannot use the code up. */
export function Arrival({ code }: { code: string }) {
  const failure = useSignal<{ code: string; message: string } | null>(null);
  async function accept() {
    try {
      moveIn(await post<Belongings>(`api/transfers/${encodeURIComponent(code)}`));
    } catch (refusal) {
      failure.value = { code, message: (refusal as Error).message };
    }
  }
  const problem = failure.value?.code === code && failure.value.message;
  return (
    <Page title="Switch to this device">
      <div class="paper panel stack">
        <p>
          This brings your name, your seat and your daily results here from your other device. Go on
          only if you made the code yourself.
        </p>
        {(playerName.value || openGame.value) && (
          <p class="note">
            This browser has played before{playerName.value && `, as ${playerName.value}`}. It will
            give up the seats and daily results that it has now.
          </p>
        )}
        <Button kind="primary" onClick={accept}>
          Play on this device
        </Button>
        {problem && (
          <>
            <p class="problem" role="alert">
              {problem}
            </p>
            <CodeForm kind="transfer" label="A new code" action="Use it" />
          </>
        )}
      </div>
    </Page>
  );
}

function moveIn({ name, room }: Belongings): void {
  playerName.value = name ?? "";
  const table = readCode(room ?? "", "room");
  const path = "path" in table && table.path.startsWith("r/") ? table.path : "";
  // Somebody who never gave a name is not asked for one at their own table.
  if (path) openGame.value = { code: path.slice(2), summary: "Your game", finished: false };
  navigate(path, { replace: true });
  toast(name ? `Welcome, ${name}.` : "You can play on here.");
}
