// What only a cup's organiser is offered.
import { useState } from "preact/hooks";
import { MOST_ROUNDS } from "../../parts/club/NewCupSheet";
import { Button } from "../../parts/controls/Button";
import { PLAY } from "../../parts/controls/icons";
import { Sheet } from "../../parts/controls/Sheet";
import { Stepper } from "../../parts/controls/Stepper";
import type { Followed } from "../../parts/cups/useCup";
import { LineForm } from "../../parts/forms/forms";
import { t } from "../../platform/language/words";
import { asFailure } from "../../platform/net/failure";
import { toast } from "../../platform/notices/notices";
import type { CupStanding, CupView } from "../../protocol";

interface Props {
  cup: CupView;
  act: Followed["act"];
}

export function NextRound({ cup, act }: Props) {
  const round = cup.round + 1;
  const setRounds = (rounds: number) =>
    act("PATCH", "", { rounds }).catch((error) => toast(asFailure(error).message));
  return (
    <>
      {cup.phase === "between" && (
        <Button kind="primary" icon={PLAY} onClick={() => act("POST", "/rounds", { round })}>
          {t("Start round {round}", { round })}
        </Button>
      )}
      <Stepper
        label={t("Rounds")}
        value={cup.rounds}
        least={Math.max(cup.round, 1)}
        most={MOST_ROUNDS}
        fewer={t("Take a round away")}
        more={t("Add a round")}
        onChange={setRounds}
      />
    </>
  );
}

export function PlayerSheet(props: Props & { player: CupStanding; onClose: () => void }) {
  const { cup, player, act, onClose } = props;
  const { id, name } = player;
  const [asking, ask] = useState<"remove" | "hand on" | null>(null);
  async function rename(typed: string) {
    if (!typed) return t("Type a name.");
    await act("PATCH", `/players/${id}`, { name: typed });
    onClose();
  }
  if (asking === "remove") {
    const onYes = () => act("DELETE", `/players/${id}`);
    return (
      <Question title={name} yes={t("Remove from the cup")} onYes={onYes} onClose={onClose}>
        {t("This takes {name} out of the standings, with no way back in.", { name })}
      </Question>
    );
  }
  if (asking === "hand on") {
    const onYes = () => act("PATCH", "", { organiser: id });
    return (
      <Question title={name} yes={t("Hand over the cup")} onYes={onYes} onClose={onClose}>
        {t("From now on only {name} can start rounds and make changes.", { name })}
      </Question>
    );
  }
  return (
    <Sheet title={name} onClose={onClose}>
      <LineForm
        inline
        label={t("Name")}
        action={t("Save")}
        initial={name}
        input={{ autocomplete: "off", maxLength: 200 }}
        onSubmit={rename}
      />
      {id !== cup.you && !player.gone && (
        <Button onClick={() => ask("hand on")}>{t("Hand over the cup")}</Button>
      )}
      {id !== cup.you && (
        <Button kind="danger" onClick={() => ask("remove")}>
          {t("Remove from the cup")}
        </Button>
      )}
    </Sheet>
  );
}

/** Asks before something that cannot be taken back, and stays open if that then fails. */
export function Question(props: {
  title: string;
  yes: string;
  onYes: () => Promise<unknown>;
  onClose: () => void;
  children: string;
}) {
  const answers = (
    <>
      <Button onClick={props.onClose}>{t("Cancel")}</Button>
      <Button kind="primary" onClick={() => props.onYes().then(props.onClose)}>
        {props.yes}
      </Button>
    </>
  );
  return (
    <Sheet title={props.title} onClose={props.onClose} footer={answers}>
      <p>{props.children}</p>
    </Sheet>
  );
}
