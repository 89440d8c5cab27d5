import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { playerName } from "../../platform/device/identity";
import { unfinishedGames } from "../../platform/device/openGame";
import { post } from "../../platform/net/http";
import { announce } from "../../platform/notices/notices";
import { copy } from "../../platform/notices/share";
import type { Transfer } from "../../protocol";
import { room } from "../../room/current";
import { Button } from "../controls/Button";
import { COPY } from "../controls/companyIcons";
import { count } from "../controls/text";
import { CodeForm } from "../forms/forms";
import { Address, Code } from "../invite/Code";
import "../invite/invite.css";

/** A section of the settings. */
export function MoveDevice() {
  return (
    <>
      <h3 class="settings-part">Switch device</h3>
      <MoveOffer />
      <CodeForm kind="transfer" label="Have a code from your other device?" action="Use it" />
    </>
  );
}

/** Makes the one-time code with which another browser becomes this person. */
export function MoveOffer() {
  const offer = useSignal<Transfer | "expired" | null>(null);
  const live = typeof offer.value === "object" ? offer.value : null;
  useEffect(() => {
    if (!live) return;
    announce(`Your code is ${[...live.code].join(" ")}.`);
    const timer = setTimeout(() => (offer.value = "expired"), live.seconds * 1000);
    return () => clearTimeout(timer);
  }, [live]);
  async function ask() {
    offer.value = await post<Transfer>("api/transfers", {
      room: room.value?.code ?? unfinishedGames.value[0]?.code,
      name: playerName.value,
    });
  }
  return (
    <>
      <p>Take your name, your seat and your daily results to another phone, computer or browser.</p>
      {live && (
        <>
          <div class="move-code">
            <Code code={live.code} />
            <Address link={live.url} />
          </div>
          <p class="muted">
            Open the link there, or type the code under “Play with friends”. It works once, for{" "}
            {count(Math.round(live.seconds / 60), "minute")}. Keep it to yourself: whoever uses it
            plays as you.
          </p>
        </>
      )}
      {offer.value === "expired" && <p class="note">That code has run out.</p>}
      <div class="pair">
        {live && (
          <Button kind="primary" icon={COPY} onClick={() => copy(live.url, "Link copied.")}>
            Copy link
          </Button>
        )}
        <Button key="ask" onClick={ask}>
          {offer.value ? "New code" : "Get a code"}
        </Button>
      </div>
    </>
  );
}
