import { CardBack } from "../../parts/cards/Card";
import { prefer, preferences } from "../../platform/device/preferences";
import { t } from "../../platform/language/words";
import { Gallery } from "./Gallery";

export function Colours() {
  return (
    <>
      <Gallery
        label={t("Felt")}
        value={preferences.value.felt}
        names={{ green: t("Green"), blue: t("Blue"), wine: t("Wine"), slate: t("Slate") }}
        draw={(felt) => <span class="swatch" data-felt={felt} />}
        onChange={(felt) => prefer({ felt })}
      />
      <Gallery
        label={t("Card backs")}
        value={preferences.value.back}
        names={{ red: t("Red"), navy: t("Navy"), plum: t("Plum"), teal: t("Teal") }}
        draw={(back) => (
          <span class="back-swatch" data-back={back}>
            <CardBack />
          </span>
        )}
        onChange={(back) => prefer({ back })}
      />
    </>
  );
}
