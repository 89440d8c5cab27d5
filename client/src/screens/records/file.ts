// The records as a file, for taking them to another device.

import * as v from "valibot";
import { Game, MOST_GAMES } from "../../platform/device/records";
import { t } from "../../platform/language/words";
import { Failure } from "../../platform/net/failure";

const FORMAT = "crazy-eights-records";
const VERSION = 1;
const MOST_MEGABYTES = 8;

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const Contents = v.object({ games: v.pipe(v.array(Game), v.maxLength(MOST_GAMES)) });

export function writeRecords(games: Game[]): File {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, games }, null, 2);
  return new File([text], `${FORMAT}.json`, { type: "application/json" });
}

/** Throws an error that names what is wrong with the file. */
export async function readRecords(file: Blob): Promise<Game[]> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Failure(t("The file is over {n} MB.", { n: MOST_MEGABYTES }));
  }
  let json: unknown;
  try {
    json = JSON.parse(await file.text());
  } catch {
    throw new Failure(t("The file is cut short, or is not JSON saved as UTF-8."));
  }
  if (!v.is(Header, json)) throw new Failure(t("The file does not hold Crazy Eights records."));
  if (json.version > VERSION)
    throw new Failure(t("The file comes from a newer release of the game."));
  const contents = v.safeParse(Contents, json);
  if (contents.success) return contents.output.games;
  const at = contents.issues[0].path?.[1]?.key;
  throw new Failure(
    typeof at === "number"
      ? t("Game {n} in the file is damaged.", { n: at + 1 })
      : t("The file’s list of games is missing, or has more than {n}.", { n: MOST_GAMES }),
  );
}
