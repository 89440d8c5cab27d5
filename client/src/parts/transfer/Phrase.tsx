import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { language } from "../../platform/language/language";
import { t } from "../../platform/language/words";
import { post } from "../../platform/net/http";
import { announce } from "../../platform/notices/notices";
import { copy } from "../../platform/notices/share";
import { profile, sync, syncSoon } from "../../platform/profile/sync";
import { navigate } from "../../platform/router";
import type { Profile, Recovery } from "../../protocol";
import { Button } from "../controls/Button";
import { COPY } from "../controls/companyIcons";
import { useSteady } from "../controls/useSteady";
import { LineForm } from "../forms/forms";
import { become } from "./become";
import { hasOwnProfile, OwnProfile } from "./OwnProfile";
import "../invite/invite.css";
import "./phrase.css";

/** Makes the words with which a new device becomes this person. They are shown only once. */
export function PhraseOffer() {
  const phrase = useSignal("");
  const hasOne = profile.value?.has_phrase;
  async function make() {
    await sync();
    phrase.value = (await post<Recovery>("api/me/recovery", { language })).phrase;
    announce(phrase.value.replaceAll(" ", ", "));
    syncSoon();
  }
  return (
    <>
      {phrase.value ? (
        <>
          <ol class="phrase" dir="ltr" translate={false} aria-label={t("Recovery phrase")}>
            {phrase.value.split(" ").map((word, at) => (
              <li key={at}>{word}</li>
            ))}
          </ol>
          <p class="note">
            {t(
              "Write these words down, in order. They will not be shown again. Whoever has them can play as you.",
            )}
          </p>
        </>
      ) : (
        <p>
          {hasOne
            ? t("You have a recovery phrase. Making a new one stops the old one working.")
            : t(
                "Seven words on paper bring back your games and your streak if this device is lost.",
              )}
        </p>
      )}
      <Button
        icon={phrase.value ? COPY : undefined}
        onClick={phrase.value ? () => copy(phrase.value, t("Words copied.")) : make}
      >
        {phrase.value ? t("Copy the words") : hasOne ? t("New phrase") : t("Get a recovery phrase")}
      </Button>
    </>
  );
}

async function recover(phrase: string): Promise<void> {
  await become(() => post<Profile>("api/recoveries", { phrase }));
  navigate("");
}

export function RecoverForm() {
  /** The answer to the question that is being asked, if one is. */
  const answer = useSignal<((goesOn: boolean) => void) | null>(null);
  const steady = useSteady(!!answer.value);
  async function submit(phrase: string) {
    if (!phrase) return t("Type the words that you wrote down.");
    await sync();
    const goesOn = !hasOwnProfile() || (await new Promise((tell) => (answer.value = tell)));
    answer.value = null;
    if (goesOn) await recover(phrase);
  }
  const question = useRef<HTMLDivElement>(null);
  useEffect(() => question.current?.querySelector("button")?.focus(), [answer.value]);
  return (
    <>
      <LineForm
        inline
        label={t("Have a recovery phrase?")}
        action={t("Recover")}
        input={{ autocomplete: "off", autocapitalize: "none", maxLength: 400 }}
        onSubmit={submit}
      />
      {answer.value && (
        <div ref={question} class="note stack">
          <div role="alert">
            <OwnProfile />
          </div>
          <div class="pair">
            <Button onClick={() => answer.value?.(false)}>{t("Cancel")}</Button>
            <Button kind="primary" disabled={!steady} onClick={() => answer.value?.(true)}>
              {t("Switch profile")}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
