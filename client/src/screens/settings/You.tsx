import { NameForm } from "../../parts/forms/forms";
import { HiddenNameNote } from "../../parts/names/hidden";
import { playerFace, playerName } from "../../platform/device/identity";
import { t } from "../../platform/language/words";
import { toast } from "../../platform/notices/notices";
import { rename } from "../../room/current";
import { FaceChoice } from "./FaceChoice";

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
      <HiddenNameNote />
      <FaceChoice
        label={t("Your face")}
        value={playerFace.value}
        name={name}
        onChange={chooseFace}
      />
    </>
  );
}
