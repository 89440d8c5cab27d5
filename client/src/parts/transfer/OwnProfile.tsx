import { playerName } from "../../platform/device/identity";
import { openGame } from "../../platform/device/openGame";
import { t } from "../../platform/language/words";
import { profile } from "../../platform/profile/sync";

/** Whether this device would give anything up by becoming somebody else. */
export function hasOwnProfile(): boolean {
  const { games, records, has_phrase } = profile.value ?? {};
  return !!(playerName.value || openGame.value || games || records || has_phrase);
}

/** What then becomes of it. */
export function OwnProfile() {
  const { devices = 1, has_phrase } = profile.value ?? {};
  return (
    <p>
      {devices > 1 || has_phrase
        ? t(
            "This device already has a profile. Only its settings and its records against the computer come along. The rest stays with its other devices or its own recovery phrase.",
          )
        : t(
            "This device already has a profile. Its history, daily results and circles will join the one that you bring here, under that one’s name. Its unfinished games are given up. This cannot be undone.",
          )}
    </p>
  );
}
