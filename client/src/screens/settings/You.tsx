import { Avatar } from "../../parts/faces/Avatar";
import type { PEOPLE } from "../../parts/faces/people";
import { NameForm } from "../../parts/forms/forms";
import { playerFace, playerName } from "../../platform/device/identity";
import { t } from "../../platform/language/words";
import { toast } from "../../platform/notices/notices";
import { rename } from "../../room/current";
import { Gallery } from "./Gallery";

const FACES: Record<keyof typeof PEOPLE | "", string> = {
  "": t("Your initial"),
  bun: t("Grey bun"),
  moustache: t("White moustache"),
  curls: t("Curls"),
  beard: t("Red beard"),
  scarf: t("Headscarf"),
  cap: t("Cap"),
  braids: t("Plaits"),
  sailor: t("Captain"),
  fringe: t("Fringe"),
  turban: t("Turban"),
  chef: t("Cook"),
  headphones: t("Headphones"),
};

function named(): void {
  rename();
  toast(t("Your name is saved."));
}

function chooseFace(face: string): void {
  playerFace.value = face;
  rename();
}

export function You() {
  const name = playerName.value;
  return (
    <>
      <NameForm inline eager action={t("Save")} onNamed={named} />
      <Gallery
        label={t("Your face")}
        value={playerFace.value}
        names={FACES}
        draw={(face) => <Avatar player={{ name: name || "?", face }} />}
        onChange={chooseFace}
      />
    </>
  );
}
