import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { useSteady } from "../../parts/controls/useSteady";
import { CodeForm } from "../../parts/forms/forms";
import { MoveOffer } from "../../parts/transfer/MoveDevice";
import { PhraseOffer, RecoverForm } from "../../parts/transfer/Phrase";
import { storageFailed } from "../../platform/device/stored";
import { t } from "../../platform/language/words";
import { call, get } from "../../platform/net/http";
import { download } from "../../platform/notices/download";
import { toast } from "../../platform/notices/notices";
import { leaveForGood, profile, sync, syncSoon } from "../../platform/profile/sync";
import { navigate } from "../../platform/router";
import type { Profile } from "../../protocol";

async function exportData(): Promise<void> {
  await sync();
  const text = JSON.stringify(await get("api/me/export"), null, 2);
  download(new File([text], "crazy-eights-data.json", { type: "application/json" }));
}

/** The parts of Settings that keep a person from being lost, or lose them on purpose. */
export function Safekeeping() {
  useEffect(() => void syncSoon(), []);
  const n = (profile.value?.devices ?? 1) - 1;
  // A sign-out ends the phrase and every code, so one that is on show must go.
  const signOuts = useSignal(0);
  const phrasePart = useRef<HTMLHeadingElement>(null);
  async function signOutOthers() {
    profile.value = await call<Profile>("DELETE", "api/me/devices");
    signOuts.value++;
    toast(t("Your other devices are signed out."));
    requestAnimationFrame(() => {
      phrasePart.current?.focus();
      phrasePart.current?.scrollIntoView({ block: "start" });
    });
  }
  return (
    <>
      <h3 class="settings-part">{t("Switch device")}</h3>
      <MoveOffer key={signOuts.value} />
      <CodeForm
        kind="transfer"
        label={t("Have a code from your other device?")}
        action={t("Use it")}
      />
      <Drastic action={t("Sign out other devices")} yes={t("Sign them out")} act={signOutOthers}>
        {n
          ? t(
              "You play on {n, plural, one {# other device} other {# other devices}}. Only this one will stay you. Any recovery phrase or code that you have will stop working.",
              { n },
            )
          : t(
              "Only this device will stay you. Any recovery phrase or code that you have will stop working.",
            )}
      </Drastic>
      <h3 class="settings-part" ref={phrasePart} tabIndex={-1}>
        {t("Recovery phrase")}
      </h3>
      {signOuts.value > 0 && !profile.value?.has_phrase && (
        <p class="note">{t("This device is now the only way in. Get a new phrase to be safe.")}</p>
      )}
      {storageFailed.value && (
        <p class="note">{t("This browser is not saving anything, so it may forget you.")}</p>
      )}
      <PhraseOffer key={`phrase ${signOuts.value}`} />
      <RecoverForm />
      <h3 class="settings-part">{t("Your data")}</h3>
      <div class="pair">
        <Button onClick={() => navigate("privacy")}>{t("Privacy")}</Button>
        <Button onClick={exportData}>{t("Download my data")}</Button>
      </div>
      <Drastic action={t("Delete my data")} yes={t("Delete for good")} act={leaveForGood}>
        {t(
          "This removes your name, records, history, streak and circles from the server and from all your devices. Bots take your seats. It cannot be undone.",
        )}
      </Drastic>
    </>
  );
}

/** A button that says what it will do, and asks again. */
function Drastic(props: {
  action: string;
  yes: string;
  act: () => Promise<void>;
  children: string;
}) {
  const asking = useSignal(false);
  const steady = useSteady(asking.value);
  const question = useRef<HTMLDivElement>(null);
  useEffect(() => question.current?.querySelector("button")?.focus(), [asking.value]);
  const act = () => props.act().then(() => (asking.value = false));
  return (
    <>
      <Button
        kind="danger"
        aria-expanded={asking.value}
        onClick={() => (asking.value = !asking.value)}
      >
        {props.action}
      </Button>
      {asking.value && (
        <div ref={question} class="note stack">
          <p role="alert">{props.children}</p>
          <div class="pair">
            <Button onClick={() => (asking.value = false)}>{t("Cancel")}</Button>
            <Button kind="danger" disabled={!steady} onClick={act}>
              {props.yes}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
