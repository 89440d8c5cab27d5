// The host's questions about one person.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../platform/language/words";
import { game, isHost, room, send } from "../../room/current";
import { Confirm, closeAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { Sheet } from "../controls/Sheet";

interface Props {
  person: number;
  name: string;
}

/** Where the person is. The question is withdrawn if that changes, or the host does. */
function usePlace(person: number): "seat" | "line" | "watching" | undefined {
  const watcher = room.value?.watchers.find((each) => each.person === person);
  const seated = room.value?.seats.some((seat) => seat?.person === person);
  const place = seated ? "seat" : watcher && (watcher.waiting ? "line" : "watching");
  const [asked] = useState(place);
  const stands = place === asked && isHost.value;
  useEffect(() => {
    if (!stands) closeAside();
  }, [stands]);
  return place;
}

export function RemoveSheet({ person, name }: Props) {
  const place = usePlace(person);
  function remove(mayReturn: boolean) {
    send({ t: "remove", person, may_return: mayReturn });
    closeAside();
  }
  return (
    <Sheet title={t("Remove {name}?", { name })} onClose={closeAside}>
      {game.value && place === "seat" && (
        <p>{t("A bot takes over their cards and their score.")}</p>
      )}
      {place !== "watching" && (
        <>
          <Button kind="primary" onClick={() => remove(true)}>
            {place === "seat" ? t("Free the seat") : t("Take out of the line")}
          </Button>
          <p class="muted">
            {t("For somebody who is not playing tonight. They can watch, or join again.")}
          </p>
        </>
      )}
      <Button kind="danger" onClick={() => remove(false)}>
        {t("Remove for good")}
      </Button>
      <p class="muted">{t("The link will no longer let them in.")}</p>
    </Sheet>
  );
}

export function MakeHostSheet({ person, name }: Props) {
  usePlace(person);
  return (
    <Confirm
      title={t("Make {name} the host?", { name })}
      yes={t("Make host")}
      onYes={() => send({ t: "make_host", person })}
    >
      {t("The host deals, sets the rules and can remove people. You will no longer be the host.")}
    </Confirm>
  );
}
