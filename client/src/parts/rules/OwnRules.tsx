// Rules kept under a name, and passed on as a link.
import { useRef } from "preact/hooks";
import { LONGEST_NAME } from "../../platform/device/rulesShape";
import { forgetRules, MOST_SAVED, savedAs, saveRules } from "../../platform/device/savedRules";
import { t } from "../../platform/language/words";
import { toast } from "../../platform/notices/notices";
import { share } from "../../platform/notices/share";
import { address } from "../../platform/router";
import { Button } from "../controls/Button";
import { SHARE } from "../controls/icons";
import { LineForm } from "../forms/forms";
import { differences, type Game } from "./houseRules";
import { codeOf } from "./link";
import { asSaved, gameIn } from "./saved";

interface SaveProps {
  game: Game;
  initial: string;
  onSaved?: (name: string) => void;
}

export function SaveForm({ game, initial, onSaved }: SaveProps) {
  const warnedOf = useRef("");
  async function save(name: string) {
    if (!name) return t("Give these rules a name first.");
    const before = savedAs(name);
    if (before && codeOf(gameIn(before)) !== codeOf(game) && warnedOf.current !== name) {
      warnedOf.current = name;
      return t("You have other rules of this name. Save again to replace them.");
    }
    if (!saveRules({ name, preset: game.preset, rules: differences(game) })) {
      return t("There is room for {most} sets of rules. Delete one first.", { most: MOST_SAVED });
    }
    warnedOf.current = "";
    toast(t("Saved as “{name}”.", { name }));
    onSaved?.(name);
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

/** Only the rules on show can be deleted, so a slip is mended by saving them again. */
export function DeleteButton({ game, onDeleted }: { game: Game; onDeleted: () => void }) {
  const name = asSaved(game).rules_name;
  if (!name) return null;
  return (
    <Button
      kind="danger"
      onClick={() => {
        forgetRules(name);
        onDeleted();
      }}
    >
      {t("Delete “{name}”", { name })}
    </Button>
  );
}

export function ShareButton({ game }: { game: Game }) {
  const link = () => address(`rules/${codeOf(game, game.rules_name ?? "")}`).href;
  return (
    <Button icon={SHARE} onClick={() => share(link(), t("Link copied."))}>
      {t("Share these rules")}
    </Button>
  );
}
