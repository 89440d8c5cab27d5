// The records as a file, for taking them to another device.

import * as v from "valibot";
import { Game, MOST_GAMES } from "../../platform/device/records";
import { t } from "../../platform/language/words";
import { Failure } from "../../platform/net/failure";

const FORMAT = "crazy-eights-records";
/** What Download my data saves. It has the same list, as `records`. */
const PERSON_FORMAT = "crazy-eights-person";
const VERSION = 1;
const MOST_MEGABYTES = 8;

// As milliseconds these are before 1974, and as seconds after 2000.
const SECONDS = { least: 1e9, below: 1e11 };
const LATEST_MS = Date.UTC(9999);

const Numeral = v.union([
  v.number(),
  v.pipe(v.string(), v.trim(), v.decimal(), v.transform(Number)),
]);
const Time = v.pipe(
  Numeral,
  v.minValue(SECONDS.least),
  v.maxValue(LATEST_MS),
  v.transform((at) => Math.round(at < SECONDS.below ? at * 1000 : at)),
);
const Word = v.pipe(v.string(), v.trim(), v.toLowerCase());
const { id, level, opponents, outcome } = Game.entries;
const WrittenGame = v.object({
  id: v.pipe(v.string(), v.trim(), id),
  at: Time,
  level: v.pipe(Word, level),
  opponents: v.pipe(Numeral, opponents),
  outcome: v.pipe(Word, outcome),
});

const Header = v.looseObject({ format: v.picklist([FORMAT, PERSON_FORMAT]), version: Numeral });
const WrittenGames = v.pipe(v.array(WrittenGame), v.maxLength(MOST_GAMES));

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
  const header = v.safeParse(Header, json);
  if (!header.success) throw new Failure(t("The file does not hold Crazy Eights records."));
  const { format, version, games, records } = header.output;
  if (version > VERSION) throw new Failure(t("The file comes from a newer release of the game."));
  const read = v.safeParse(WrittenGames, format === FORMAT ? games : records);
  if (read.success) return read.output;
  throw new Failure(inWords(read.issues[0]));
}

function inWords({ path }: v.BaseIssue<unknown>): string {
  const [game, field] = path ?? [];
  if (typeof game?.key !== "number") {
    return t("The file’s list of games is missing, or has more than {n}.", { n: MOST_GAMES });
  }
  const n = game.key + 1;
  if (field?.key === "at") {
    return t("Game {n} in the file needs a time, “at”, in milliseconds since 1970.", { n });
  }
  return field
    ? t("Game {n} in the file is damaged: “{field}” is missing or wrong.", {
        n,
        field: String(field.key),
      })
    : t("Game {n} in the file is damaged.", { n });
}
