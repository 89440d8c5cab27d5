import { useLayoutEffect } from "preact/hooks";
import { forgetGame } from "../../platform/device/openGame";
import { forgetTable } from "../../platform/device/recentTables";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { playComputer } from "../../room/solo";
import { Button } from "../controls/Button";
import { Page } from "../controls/Page";
import { CodeForm } from "../forms/forms";
import { Contact } from "../online/Contact";

const LEFT = 1000;
const LOCKED = 4403;
const NO_TABLE = 4404;
const REMOVED = 4410;
const CLOSED = 4423;
const BANNED = 4451;

type Words = [title: string, explanation: string];

const WORDS: Record<number, Words> = {
  1009: [t("That was too much to send"), t("The server takes messages of up to 4 KiB.")],
  4400: [t("The server did not understand this page"), t("Reloading the page should mend it.")],
  [LOCKED]: [
    t("This table is private"),
    t(
      "It is locked to newcomers. Ask the host to unlock it, then try again. If you have a seat there on another device, choose “Switch device” in its menu.",
    ),
  ],
  [NO_TABLE]: [
    t("There is no such table"),
    t("Check the code. A table closes after 30 days without play."),
  ],
  4409: [
    t("This table is full"),
    t("Every seat and every place to watch is taken. Try again in a while."),
  ],
  [REMOVED]: [
    t("The host removed you from this table"),
    t("You can still start a game of your own."),
  ],
  [CLOSED]: [t("This table has been closed"), t("You can still start a game of your own.")],
  [BANNED]: [t("You cannot play here for now"), t("Whoever runs this site has banned you.")],
  4429: [
    t("The table cannot take you just now"),
    t(
      "The game is open in too many tabs, or too many messages or wrong codes came from here. Close any other tabs and wait a minute. If you had a seat, it is kept.",
    ),
  ],
};
const OTHERWISE: Words = [
  t("The table cannot take you just now"),
  t("If you had a seat, it is kept."),
];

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
  const [title, explanation] = WORDS[code] ?? OTHERWISE;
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
          <Contact />
        ) : (
          <Button kind={code === REMOVED ? "primary" : undefined} onClick={playComputer}>
            {t("Start a new game")}
          </Button>
        )}
      </div>
    </Page>
  );
}
