import { cornerLetter, HAS_OWN_LETTERS } from "../../parts/cards/french/names";
import { Choice, Toggle } from "../../parts/controls/fields";
import { prefer, preferences } from "../../platform/device/preferences";
import { t } from "../../platform/language/words";
import { Colours } from "./Colours";

export function Looks() {
  const { largePrint, fourColour, ownLetters, frenchFaces, reducedMotion, theme } =
    preferences.value;
  return (
    <>
      <Toggle
        label={t("Large-print cards")}
        detail={t("A bigger rank and one big suit.")}
        value={largePrint}
        onChange={(largePrint) => prefer({ largePrint })}
      />
      <Toggle
        label={t("Four-colour deck")}
        detail={t("Green clubs and blue diamonds.")}
        value={fourColour}
        onChange={(fourColour) => prefer({ fourColour })}
      />
      {HAS_OWN_LETTERS && (
        <Toggle
          label={t("Court cards marked {letters}", {
            letters: [..."JQK"].map(cornerLetter).join(" "),
          })}
          detail={t("Otherwise they show J Q K.")}
          value={ownLetters}
          onChange={(ownLetters) => prefer({ ownLetters })}
        />
      )}
      <Toggle
        label={t("Always French faces")}
        detail={t("Hearts and spades, even in games with German or Swiss cards.")}
        value={frenchFaces}
        onChange={(frenchFaces) => prefer({ frenchFaces })}
      />
      <Toggle
        label={t("Reduce motion")}
        detail={t("Always so when your device asks for it.")}
        value={reducedMotion}
        onChange={(reducedMotion) => prefer({ reducedMotion })}
      />
      <Choice<typeof theme>
        label={t("Appearance")}
        value={theme}
        options={[
          { value: "auto", label: t("As my device") },
          { value: "light", label: t("Light") },
          { value: "dark", label: t("Dark") },
        ]}
        onChange={(theme) => prefer({ theme })}
      />
      <Colours />
    </>
  );
}
