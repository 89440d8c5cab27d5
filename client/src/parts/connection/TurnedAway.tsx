import { useLayoutEffect } from "preact/hooks";
import { forgetGame } from "../../platform/device/openGame";
import { forgetTable } from "../../platform/device/recentTables";
import { navigate } from "../../platform/router";
import { playComputer } from "../../room/solo";
import { Button } from "../controls/Button";
import { Page } from "../controls/Page";
import { CodeForm } from "../forms/forms";

const LEFT = 1000;
const LOCKED = 4403;
const NO_TABLE = 4404;
const REMOVED = 4410;

const WORDS: Record<number, [title: string, explanation: string]> = {
  1009: ["That was too much to send", "The server takes messages of up to 4 KiB."],
  4400: ["The server did not understand this page", "Reloading the page should mend it."],
  [LOCKED]: [
    "This table is private",
    "It is locked to newcomers. Ask the host to unlock it, then try again. If you have a seat " +
      "there on another device, choose “Switch device” in its menu.",
  ],
  [NO_TABLE]: [
    "There is no such table",
    "Check the code. A table closes after 30 days without play.",
  ],
  4409: [
    "This table is full",
    "Every seat and every place to watch is taken. Try again in a while.",
  ],
  [REMOVED]: ["The host removed you from this table", "You can still start a game of your own."],
};

interface Props {
  room: string;
  code: number;
}

/** Why the server closed a table's socket for good, and the ways on from there. */
export function TurnedAway({ room, code }: Props) {
  const forGood = code === NO_TABLE || code === REMOVED;
  useLayoutEffect(() => {
    if (forGood || code === LEFT || code === LOCKED) forgetGame(room);
    if (forGood) forgetTable(room);
    if (code === LEFT) navigate("", { replace: true });
  }, [room, code]);
  if (code === LEFT) return null;
  const [title, explanation] = WORDS[code] ?? [
    "The table cannot take you just now",
    "If you had a seat, it is kept.",
  ];
  return (
    <Page title={title}>
      <div class="paper panel stack">
        <p>{explanation}</p>
        {code === NO_TABLE && (
          <CodeForm kind="room" label={`You tried ${room}. Try another:`} action="Join" />
        )}
        {!forGood && (
          <Button kind="primary" onClick={() => location.reload()}>
            Try again
          </Button>
        )}
        <Button kind={code === REMOVED ? "primary" : undefined} onClick={playComputer}>
          Start a new game
        </Button>
      </div>
    </Page>
  );
}
