import { cornerLetter, HAS_OWN_LETTERS } from "../../parts/cards/names";
import { Choice, Toggle } from "../../parts/controls/fields";
import { prefer, preferences } from "../../platform/device/preferences";
import { t } from "../../platform/language/words";

export function PreferenceFields() {
  const { sound, oneTap, largePrint, fourColour, ownLetters, reducedMotion, theme } =
    preferences.value;
  return (
    <>
      <Toggle label="Sound" value={sound} onChange={(sound) => prefer({ sound })} />
      <Toggle
        label="One-tap play"
        detail="The first tap plays a card."
        value={oneTap}
        onChange={(oneTap) => prefer({ oneTap })}
      />
      <Toggle
        label="Large-print cards"
        detail="A bigger rank and one big suit."
        value={largePrint}
        onChange={(largePrint) => prefer({ largePrint })}
      />
      <Toggle
        label="Four-colour deck"
        detail="Green clubs and blue diamonds."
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
        label="Reduce motion"
        detail="Always so when your device asks for it."
        value={reducedMotion}
        onChange={(reducedMotion) => prefer({ reducedMotion })}
      />
      <Choice<typeof theme>
        label="Appearance"
        value={theme}
        options={[
          { value: "auto", label: "As my device" },
          { value: "light", label: "Light" },
          { value: "dark", label: "Dark" },
        ]}
        onChange={(theme) => prefer({ theme })}
      />
    </>
  );
}
