import { useEffect, useState } from "preact/hooks";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { health, isHost, send, room as shown, useHearer } from "../../room/current";
import { closeAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { Sheet } from "../controls/Sheet";
import { useChecked } from "./checking";
import { GameFields } from "./GameFields";
import type { Game } from "./houseRules";
import { codeOf } from "./link";
import { RulesProblem } from "./RulesProblem";
import { asSaved } from "./saved";

/** The host's choice of game. Everyone in the lobby sees each change as it is made. */
export function RulesSheet() {
  return shown.value && isHost.value ? <HostsChoices room={shown.value} /> : null;
}

/** The table's game, or a change to it for just as long as that may be on its way there. */
function useAheadOf(stored: Game): [Game, (game: Game) => void] {
  const [ahead, setAhead] = useState<Game | null>(null);
  useHearer(() => (message) => {
    if (message.t === "error" || (message.t === "update" && message.sync)) setAhead(null);
  });
  const over = !!ahead && (health.value !== "live" || codeOf(ahead) === codeOf(stored));
  useEffect(() => {
    if (over) setAhead(null);
  }, [over]);
  return [(!over && ahead) || stored, setAhead];
}

function HostsChoices({ room: { settings } }: { room: RoomView }) {
  const [{ preset, rules, rules_name }, show] = useAheadOf(settings);
  const checked = useChecked(
    { preset, rules, rules_name, seats: settings.seats },
    {
      show,
      accept: ({ seats, ...game }) =>
        send({ t: "configure", settings: game.rules_name ? game : asSaved(game) }),
    },
  );
  const done = (
    <Button kind="primary" onClick={closeAside}>
      {t("Done")}
    </Button>
  );
  return (
    <Sheet title={t("Rules")} onClose={closeAside} footer={done}>
      <div class="steps-in">
        <GameFields checked={checked} />
      </div>
      <RulesProblem checked={checked} />
    </Sheet>
  );
}
