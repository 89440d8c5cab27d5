// Rules kept under a name, and passed on as a link.
import { useRef } from "preact/hooks";
import { LONGEST_NAME, type NamedRules } from "../../platform/device/rulesShape";
import {
  forgetRules,
  MOST_SAVED,
  savedAs,
  savedRules,
  saveRules,
} from "../../platform/device/savedRules";
import { t } from "../../platform/language/words";
import { toast } from "../../platform/notices/notices";
import { share } from "../../platform/notices/share";
import { address } from "../../platform/router";
import { Button } from "../controls/Button";
import { Choice } from "../controls/fields";
import { SHARE } from "../controls/icons";
import { LineForm } from "../forms/forms";
import { rulesTitle } from "./games";
import { differences, type Game, gameOf } from "./houseRules";
import { codeOf } from "./link";

const gameIn = ({ preset, rules }: NamedRules) => gameOf(preset, rules);
const isSaveOf = (game: Game) => (saved: NamedRules) => codeOf(gameIn(saved)) === codeOf(game);

/** The name under which exactly these rules are saved. */
export const savedName = (game: Game): string | undefined =>
  savedRules.value.find(isSaveOf(game))?.name;

export function SavedList({ game, onChange }: { game: Game; onChange: (game: Game) => void }) {
  if (!savedRules.value.length) return null;
  const name = savedName(game);
  return (
    <>
      <Choice
        label={t("Your saved rules")}
        value={name}
        options={savedRules.value.map((saved) => ({
          value: saved.name,
          label: saved.name,
          detail: rulesTitle(gameIn(saved)),
        }))}
        onChange={(chosen = "") => {
          const saved = savedAs(chosen);
          if (saved) onChange(gameIn(saved));
        }}
      />
      {/* Only the rules on show can be deleted, so a slip is mended by saving them again. */}
      {name && (
        <Button kind="quiet" onClick={() => forgetRules(name)}>
          {t("Delete “{name}”", { name })}
        </Button>
      )}
    </>
  );
}

export function SaveForm({ game, initial }: { game: Game; initial?: string }) {
  const warnedOf = useRef("");
  async function save(name: string) {
    if (!name) return t("Give these rules a name first.");
    const before = savedAs(name);
    if (before && !isSaveOf(game)(before) && warnedOf.current !== name) {
      warnedOf.current = name;
      return t("You have other rules of this name. Save again to replace them.");
    }
    if (!saveRules({ name, preset: game.preset, rules: differences(game) })) {
      return t("There is room for {most} sets of rules. Delete one first.", { most: MOST_SAVED });
    }
    warnedOf.current = "";
    toast(t("Saved as “{name}”.", { name }));
    return undefined;
  }
  return (
    <LineForm
      inline
      label={t("A name for these rules")}
      action={t("Save")}
      initial={initial}
      input={{ maxLength: LONGEST_NAME, placeholder: t("Grandma’s rules"), autocomplete: "off" }}
      onSubmit={save}
    />
  );
}

export function ShareButton({ game }: { game: Game }) {
  const link = () => address(`rules/${codeOf(game, savedName(game))}`).href;
  return (
    <Button icon={SHARE} onClick={() => share(link(), t("Link copied."))}>
      {t("Share these rules")}
    </Button>
  );
}
