// The name filter hides a name from strangers. Its owner is told, and what they see in its place.
import { playerName } from "../../platform/device/identity";
import { t } from "../../platform/language/words";
import { post } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import type { HiddenName } from "../../protocol";

/** Null if strangers see this person's own name, or if that is not why they are called `here`. */
export async function hiddenNameNotice(here?: string): Promise<string | null> {
  const asked = { name: playerName.peek() };
  if (!asked.name) return null;
  const { shown } = await post<HiddenName>("api/me/public-name", asked);
  const name = here ?? shown;
  if (!shown || !name?.startsWith(shown)) return null;
  return t("Your name is hidden from strangers. They see you as {name}.", { name });
}

/** The same as a line that stays, which is nothing for most people. */
export function HiddenNameNote({ here }: { here?: string }) {
  const { answer } = useAnswer(() => hiddenNameNotice(here), `${playerName.value}\n${here}`);
  return answer ? <p role="status">{answer}</p> : null;
}
