// The host's questions about one seat or person.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../platform/language/words";
import { game, isHost, room, send } from "../../room/current";
import { Confirm, closeAside, showAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { Icon } from "../controls/Icon";
import { CHECK } from "../controls/icons";
import { Sheet } from "../controls/Sheet";
import { LADDER, rung } from "../rules/ladder";
import "../controls/step.css";
import { LEVEL_ORDER, type Level } from "../../types";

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

export function PersonSheet({ person, name }: Props) {
  const place = usePlace(person);
  const seated = room.value?.seats.find((seat) => seat?.person === person);
  function remove(mayReturn: boolean) {
    send({ t: "remove", person, may_return: mayReturn });
    closeAside();
  }
  return (
    <Sheet title={name} onClose={closeAside}>
      {seated?.connected && !seated.agent && (
        <Button onClick={() => showAside(<MakeHostSheet person={person} name={name} />)}>
          {t("Make host")}
        </Button>
      )}
      {game.value && seated && (
        <p>{t("If you remove them, a bot takes over their cards and their score.")}</p>
      )}
      {place !== "watching" && (
        <>
          <Button onClick={() => remove(true)}>
            {place === "seat" ? t("Free the seat") : t("Take out of the line")}
          </Button>
          <p class="muted">
            {t("For somebody who is not playing tonight. They can watch, or join again.")}
          </p>
        </>
      )}
      {person === room.value?.owner ? (
        <p class="muted">{t("Whoever made the table can always come back to it.")}</p>
      ) : (
        <>
          <Button kind="danger" onClick={() => remove(false)}>
            {t("Remove for good")}
          </Button>
          <p class="muted">{t("The link will no longer let them in.")}</p>
        </>
      )}
    </Sheet>
  );
}

function MakeHostSheet({ person, name }: Props) {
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

/** A bot of some level for an empty seat, or another in place of the one that is there. */
export function BotSheet({ seat }: { seat: number }) {
  const player = room.value?.seats[seat];
  const stands = isHost.value && (player === null || !!player?.bot);
  useEffect(() => {
    if (!stands) closeAside();
  }, [stands]);
  function choose(bot: Level | null) {
    send({ t: "set_seat", seat, bot });
    closeAside();
  }
  const none = player && !game.value && <Button onClick={() => choose(null)}>{t("No bot")}</Button>;
  return (
    <Sheet title={player?.name ?? t("Add a bot")} onClose={closeAside} footer={none}>
      <div class="steps-in">
        {LEVEL_ORDER.map((level) => (
          <Button
            key={level}
            class="step"
            aria-current={level === player?.bot}
            onClick={() => choose(level)}
          >
            <span class="step-words">
              <b>{rung(level)}</b> <small>{LADDER[level]}</small>
            </span>
            {level === player?.bot && <Icon path={CHECK} />}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
