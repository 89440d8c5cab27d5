import { useState } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { Select, Toggle } from "../../parts/controls/fields";
import { InnerSheet, Step } from "../../parts/controls/Step";
import { Avatar } from "../../parts/faces/Avatar";
import { playerFace, playerName } from "../../platform/device/identity";
import { changeSetup, companionsIn, nameAt, type Setup, setup } from "../../platform/device/setup";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { FaceChoice } from "../settings/FaceChoice";

type Companion = Setup["here"][number];
type Looks = Omit<Companion, "seat">;

/** More than the server keeps of a name, whatever its script. */
const MOST_TYPED = 60;
const FIRST_FACES = ["braids", "cap", "curls", "headphones", "fringe", "chef"];

export function WhoPlaysStep() {
  const names = companionsIn(setup.value).map(({ name }) => name);
  return (
    <Step
      label={names.length ? t("With {names}", { names: listed(names) }) : t("Share this device")}
    >
      <WhoPlays />
    </Step>
  );
}

function seatCompanion(seat: number, looks: Looks | null): void {
  const others = setup.value.here.filter((each) => each.seat !== seat);
  const here = looks ? [...others, { ...looks, seat }] : others;
  changeSetup({ here: here.sort((a, b) => a.seat - b.seat) });
}

function changeOwn({ name, face }: Looks): void {
  playerName.value = name;
  playerFace.value = face ?? "";
}

function WhoPlays() {
  const { here, opponents, openHands } = setup.value;
  const kinds = [
    { value: false, label: t("Bot") },
    { value: true, label: t("Somebody here") },
  ];
  return (
    <>
      <p class="muted">{t("Pass this device round. Each hand is shown only on its turn.")}</p>
      <div class="who-plays">
        <span>{t("You")}</span>
        <Person
          label={t("Your name")}
          looks={{ name: playerName.value, face: playerFace.value || null }}
          onChange={changeOwn}
        />
      </div>
      {Array.from({ length: opponents }, (_, at) => at + 1).map((seat) => {
        const [n, companion] = [seat + 1, here.find((each) => each.seat === seat)];
        const face = FIRST_FACES[(seat - 1) % FIRST_FACES.length] ?? null;
        const newcomer = { name: nameAt(seat, ""), face };
        return (
          <div key={seat} class="who-plays">
            <Select
              label={t("Seat {n}", { n })}
              value={!!companion}
              options={kinds}
              onChange={(isPerson) => seatCompanion(seat, isPerson ? newcomer : null)}
            />
            {companion && (
              <Person
                label={t("Name at seat {n}", { n })}
                looks={companion}
                onChange={(looks) => seatCompanion(seat, looks)}
              />
            )}
          </div>
        );
      })}
      {companionsIn(setup.value).length > 0 && (
        <Toggle
          label={t("Open hands")}
          detail={t("For young children: everybody’s cards are on show.")}
          value={openHands}
          onChange={(openHands) => changeSetup({ openHands })}
        />
      )}
    </>
  );
}

function Person(props: { label: string; looks: Looks; onChange: (looks: Looks) => void }) {
  const { label, looks, onChange } = props;
  const [choosing, setChoosing] = useState(false);
  const name = looks.name || t("Somebody");
  const whose = t("Face for {name}", { name });
  return (
    <div class="person-fields">
      <Button kind="quiet" aria-label={whose} onClick={() => setChoosing(true)}>
        <Avatar player={{ ...looks, name: looks.name || "?" }} />
      </Button>
      <input
        class="input"
        dir="auto"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        autocapitalize="words"
        maxLength={MOST_TYPED}
        value={looks.name}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onChange({ ...looks, name: currentTarget.value })}
      />
      {choosing && (
        <InnerSheet title={name} onClose={() => setChoosing(false)}>
          <FaceChoice
            label={whose}
            name={looks.name}
            value={looks.face ?? ""}
            onChange={(face) => onChange({ ...looks, face: face || null })}
          />
        </InnerSheet>
      )}
    </div>
  );
}
