import { Icon } from "../../parts/controls/Icon";
import { PLAY } from "../../parts/controls/icons";
import { openingTime } from "../../parts/daily/dates";
import { t } from "../../platform/language/words";
import { alone, events, game, room } from "../../room/current";
import { DownloadButton } from "./DownloadButton";
import { Proof } from "./Proof";

/** At the foot of the results: the seed against the commitment that came with the deal. */
export function Fairness() {
  const dealt = events.value.find((event) => event.e === "dealt");
  const seed = game.value?.result?.seed ?? null;
  if (!room.value || !dealt) return null;
  const { code, you, settings } = room.value;
  if (!seed) {
    const when = openingTime(settings.daily ?? "");
    const summary = t("Others are still playing this deal. Its seed and replay open {when}.", {
      when,
    });
    return <Proof commitment={dealt.commitment} seed={null} summary={summary} />;
  }
  return (
    <div class="fairness stack">
      <Proof commitment={dealt.commitment} seed={seed}>
        <DownloadButton code={code} round={dealt.round} />
      </Proof>
      {/* Among friends it opens aside, so that nobody is left waiting at the table. */}
      <a
        class="button"
        href={`r/${code}/replay/${dealt.round}?seat=${you ?? 0}`}
        target={alone.value ? undefined : "_blank"}
      >
        <Icon path={PLAY} />
        {t("Replay")}
      </a>
    </div>
  );
}
