import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { t } from "../../platform/language/words";
import { post } from "../../platform/net/http";
import { toast } from "../../platform/notices/notices";
import type { ReportWanted } from "../../protocol";
import { room, roomSignal, talk } from "../../room/current";
import { closeAside, showAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { Choice, type Option, Toggle } from "../controls/fields";
import { Sheet } from "../controls/Sheet";
import { allMuted, isMuted, mute } from "./muting";

type Complaint = NonNullable<ReportWanted["reason"]>;

interface Somebody {
  person: number;
  name: string;
}

const COMPLAINTS: Option<Complaint>[] = [
  { value: "name", label: t("Their name"), detail: t("It is offensive.") },
  { value: "talk", label: t("What they said"), detail: t("It is abusive, or advertising.") },
  { value: "stalling", label: t("Stalling"), detail: t("They hold up the game on purpose.") },
  { value: "other", label: t("Something else") },
];

/** Names by number. Somebody who is rude and then leaves can still be reported. */
const met = roomSignal<Record<number, string>>({});

export function useMeeting(): void {
  useSignalEffect(() => {
    if (!room.value) return;
    const { seats, watchers, person: own } = room.value;
    const names = { ...untracked(() => met.value) };
    for (const each of [...talk.value, ...seats, ...watchers.filter(({ screen }) => !screen)]) {
      if (typeof each?.person === "number" && each.person !== own) names[each.person] = each.name;
    }
    met.value = names;
  });
}

export function PeopleSheet() {
  return (
    <Sheet title={t("Mute, block or report")} onClose={closeAside}>
      {Object.entries(met.value).map(([person, name]) => (
        <Person key={person} person={Number(person)} name={name} />
      ))}
      <Toggle
        label={t("Mute everybody")}
        detail={t("No talk or reactions are shown on this device.")}
        value={allMuted.value}
        onChange={(on) => (allMuted.value = on)}
      />
    </Sheet>
  );
}

function Person(who: Somebody) {
  const { person, name } = who;
  return (
    <section class="talk-person" aria-label={name}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <div class="row">
        <Button aria-pressed={isMuted(person)} onClick={() => mute(person, !isMuted(person))}>
          {t("Mute")}
        </Button>
        <Button onClick={() => showAside(<BlockSheet {...who} />)}>{t("Block")}</Button>
        <Button onClick={() => showAside(<ReportSheet {...who} />)}>{t("Report")}</Button>
      </div>
    </section>
  );
}

function answers(yes: string, act: () => Promise<void>) {
  return (
    <>
      <Button onClick={closeAside}>{t("Cancel")}</Button>
      <Button kind="primary" onClick={act}>
        {yes}
      </Button>
    </>
  );
}

/** A sheet that closes takes the live region’s lines with it, so the word comes after. */
function finish(word: string): void {
  closeAside();
  setTimeout(() => toast(word));
}

function BlockSheet({ person, name }: Somebody) {
  async function block() {
    await post(`api/rooms/${room.value?.code}/blocks`, { person });
    mute(person, true);
    finish(t("You have blocked {name}.", { name }));
  }
  return (
    <Sheet
      title={t("Block {name}?", { name })}
      onClose={closeAside}
      footer={answers(t("Block"), block)}
    >
      <p>
        {t("They are muted here, and you are never matched together again. They are not told.")}
      </p>
    </Sheet>
  );
}

function ReportSheet({ person, name }: Somebody) {
  const reason = useSignal<Complaint>("name");
  async function report() {
    await post(`api/rooms/${room.value?.code}/reports`, { person, name, reason: reason.value });
    finish(t("Thank you. Your report has gone to whoever runs this site."));
  }
  return (
    <Sheet
      title={t("Report {name}", { name })}
      onClose={closeAside}
      footer={answers(t("Send the report"), report)}
    >
      <Choice
        label={t("What is wrong?")}
        value={reason.value}
        options={COMPLAINTS}
        onChange={(chosen) => (reason.value = chosen)}
      />
      <p class="muted">
        {t("The report has both your names, their reactions and the last lines of table talk.")}
      </p>
    </Sheet>
  );
}
