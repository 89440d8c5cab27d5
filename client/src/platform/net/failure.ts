// What a player is told when something fails.
import { t } from "../language/words";
import type { Refusal } from "./refusals";
import { followUpgrade } from "./upgrade";

/** An error whose message is in the reader's language. Any other's is not for players. */
export class Failure extends Error {}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  // The likeliest cause is a part of the client that an upgrade has taken off the server.
  followUpgrade();
  return new Failure(t("That did not work. Please try again."), { cause: error });
}

/** The words are fetched on first need, as most visits meet no refusal. */
export const explain = (refusal: Refusal): Promise<string> =>
  import("./refusals").then(
    ({ refusalInWords }) => refusalInWords(refusal),
    (error) => asFailure(error).message,
  );
