import { useSignal } from "@preact/signals";
import { t } from "../../platform/language/words";
import { get, post } from "../../platform/net/http";
import { useFreshAnswer } from "../../platform/net/useFreshAnswer";
import { navigate } from "../../platform/router";
import type { Circle, Circles } from "../../protocol";
import { Button } from "../controls/Button";
import { PEOPLE, PLUS } from "../controls/icons";
import { LineForm } from "../forms/forms";

async function create(name: string): Promise<undefined> {
  const { code } = await post<Circle>("api/circles", { name });
  navigate(`c/${code}`);
}

/** The person's circles, and the way to start one. */
export function CircleList() {
  const { answer } = useFreshAnswer(() => get<Circles>("api/me/circles"), "");
  const naming = useSignal(false);
  if (!answer) return null;
  return (
    <section class="paper panel stack" aria-label={t("Circles")}>
      <h2>{t("Circles")}</h2>
      {!answer.circles.length && (
        <p class="muted">
          {t("Compare the daily with family or friends, and count your matches month by month.")}
        </p>
      )}
      {answer.circles.map(({ code, name }) => (
        <Button key={code} icon={PEOPLE} onClick={() => navigate(`c/${code}`)}>
          <bdi>{name}</bdi>
        </Button>
      ))}
      {naming.value ? (
        <LineForm
          inline
          label={t("The circle’s name")}
          action={t("Start it")}
          input={{ autocomplete: "off", autofocus: true, maxLength: 100 }}
          onSubmit={create}
        />
      ) : (
        <Button icon={PLUS} onClick={() => (naming.value = true)}>
          {t("Start a circle")}
        </Button>
      )}
    </section>
  );
}
