import { chooseLanguage } from "../../platform/language/choice";
import { LANGUAGES, language } from "../../platform/language/language";
import { t } from "../../platform/language/words";
import { serverAway } from "../../platform/net/reach";
import { Icon } from "./Icon";
import "./language.css";

const GLOBE = "M12 2.5a9.5 9.5 0 1 0 .01 0M2.5 12h19M12 2.5q-8 9.5 0 19 8-9.5 0-19";

/** A globe that opens the system's own menu, with each language named in itself. */
export function LanguageSwitch() {
  return (
    <span class="language-switch button round">
      <Icon path={GLOBE} />
      <select
        aria-label={t("Language")}
        value={language}
        disabled={serverAway.value}
        onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([tag, { name }]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
