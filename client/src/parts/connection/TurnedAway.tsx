import { useLayoutEffect } from "preact/hooks";
import { forgetGame } from "../../platform/device/openGame";
import { forgetTable } from "../../platform/device/recentTables";
import { t } from "../../platform/language/words";
import { closeInWords } from "../../platform/net/refusals";
import { navigate } from "../../platform/router";
import { playComputer } from "../../room/solo";
import { Button } from "../controls/Button";
import { Page } from "../controls/Page";
import { CodeForm } from "../forms/forms";
import { Ban } from "../online/Ban";
import { Contact } from "../online/Contact";

const LEFT = 1000;
const LOCKED = 4403;
const NO_TABLE = 4404;
const REMOVED = 4410;
const CLOSED = 4423;
const BANNED = 4451;

interface Props {
  room: string;
  code: number;
}

/** Why the server closed a table's socket for good, and the ways on from there. */
export function TurnedAway({ room, code }: Props) {
  const forGood = [NO_TABLE, REMOVED, CLOSED, BANNED].includes(code);
  useLayoutEffect(() => {
    if (forGood || code === LEFT || code === LOCKED) forgetGame(room);
    if (forGood) forgetTable(room);
    if (code === LEFT) navigate("", { replace: true });
  }, [room, code]);
  if (code === LEFT) return null;
  const [title, explanation] = closeInWords(code);
  return (
    <Page title={title}>
      <div class="paper panel stack">
        <p>{explanation}</p>
        {code === NO_TABLE && (
          <CodeForm
            kind="room"
            label={t("You tried {code}. Try another:", { code: room })}
            action={t("Join")}
          />
        )}
        {!forGood && (
          <Button kind="primary" onClick={() => location.reload()}>
            {t("Try again")}
          </Button>
        )}
        {code === BANNED ? (
          <>
            <Ban />
            <Contact />
          </>
        ) : (
          <Button kind={code === REMOVED ? "primary" : undefined} onClick={playComputer}>
            {t("Start a new game")}
          </Button>
        )}
      </div>
    </Page>
  );
}
