import { playerName } from "../../platform/device/identity";
import { forgetGame, setAside, unfinishedGames } from "../../platform/device/openGame";
import { t } from "../../platform/language/words";
import { toast } from "../../platform/notices/notices";
import { profile, syncSoon } from "../../platform/profile/sync";

/**
 * Has `prove` make this device somebody, and then takes on their profile.
 * `prove` may give a name, for a person whose other device has never synced.
 */
export async function become<Proof extends { name?: string | null }>(
  prove: () => Promise<Proof>,
): Promise<Proof> {
  await syncSoon();
  const before = profile.value?.id;
  const proof = await prove();
  playerName.value = proof.name || playerName.value;
  await syncSoon();
  if (profile.value?.id !== before) {
    for (const { code } of [...unfinishedGames.value, ...setAside.value]) forgetGame(code);
  }
  const name = playerName.value;
  toast(name ? t("Welcome, {name}.", { name }) : t("You can play on here."));
  return proof;
}
