import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { playerName } from "../../platform/device/identity";
import { unfinishedGames } from "../../platform/device/openGame";
import { t } from "../../platform/language/words";
import { post } from "../../platform/net/http";
import { announce } from "../../platform/notices/notices";
import { copy } from "../../platform/notices/share";
import { sync } from "../../platform/profile/sync";
import type { Transfer } from "../../protocol";
import { room } from "../../room/current";
import { Button } from "../controls/Button";
import { COPY } from "../controls/companyIcons";
import { Address, Code } from "../invite/Code";
import "../invite/invite.css";

/** Makes the one-time code with which another browser becomes this person. */
export function MoveOffer() {
  const offer = useSignal<Transfer | "expired" | null>(null);
  const live = typeof offer.value === "object" ? offer.value : null;
  useEffect(() => {
    if (!live) return;
    announce(t("Your code is {code}.", { code: [...live.code].join(" ") }));
    const timer = setTimeout(() => (offer.value = "expired"), live.seconds * 1000);
    return () => clearTimeout(timer);
  }, [live]);
  async function ask() {
    await sync();
    offer.value = await post<Transfer>("api/transfers", {
      room: room.value?.code ?? unfinishedGames.value[0]?.code,
      name: playerName.value,
    });
  }
  return (
    <>
      <p>{t("Play as yourself on another phone, computer or browser. Both stay the same.")}</p>
      {live && (
        <>
          <div class="move-code">
            <Code code={live.code} />
            <Address link={live.url} />
          </div>
          <p class="muted">
            {t(
              "Open the link there, or type the code under “Play with friends”. It works once, for {n, plural, one {# minute} other {# minutes}}. Keep it to yourself: whoever uses it plays as you.",
              { n: Math.round(live.seconds / 60) },
            )}
          </p>
        </>
      )}
      {offer.value === "expired" && <p class="note">{t("That code has run out.")}</p>}
      <div class="pair">
        {live && (
          <Button kind="primary" icon={COPY} onClick={() => copy(live.url, t("Link copied."))}>
            {t("Copy link")}
          </Button>
        )}
        <Button key="ask" onClick={ask}>
          {offer.value ? t("New code") : t("Get a code")}
        </Button>
      </div>
    </>
  );
}
