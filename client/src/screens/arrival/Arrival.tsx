import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { Page } from "../../parts/controls/Page";
import { readCode } from "../../parts/forms/codes";
import { CodeForm } from "../../parts/forms/forms";
import { become } from "../../parts/transfer/become";
import { hasOwnProfile, OwnProfile } from "../../parts/transfer/OwnProfile";
import { t } from "../../platform/language/words";
import { post } from "../../platform/net/http";
import { navigate } from "../../platform/router";
import type { Belongings } from "../../protocol";
import "../../parts/invite/invite.css";

async function moveIn(code: string): Promise<void> {
  const { room } = await become(() =>
    post<Belongings>(`api/transfers/${encodeURIComponent(code)}`),
  );
  const table = readCode(room ?? "", "room");
  navigate("path" in table && table.path.startsWith("r/") ? table.path : "", { replace: true });
}

/** `/#move=CODE`. It waits for a tap, so that a link's preview cannot use the code up. */
export function Arrival({ code }: { code: string }) {
  const failure = useSignal<{ code: string; message: string } | null>(null);
  const accept = () =>
    moveIn(code).catch(({ message }: Error) => (failure.value = { code, message }));
  const problem = failure.value?.code === code && failure.value.message;
  return (
    <Page title={t("Switch to this device")}>
      <div class="paper panel stack">
        <p>
          {t(
            "This brings your name, your games and your settings here from your other device. Go on only if you made the code yourself.",
          )}
        </p>
        {hasOwnProfile() && (
          <div class="note">
            <OwnProfile />
          </div>
        )}
        <Button kind="primary" onClick={accept}>
          {t("Play on this device")}
        </Button>
        {problem && (
          <>
            <p class="problem" role="alert">
              {problem}
            </p>
            <CodeForm kind="transfer" label={t("A new code")} action={t("Use it")} />
          </>
        )}
      </div>
    </Page>
  );
}
