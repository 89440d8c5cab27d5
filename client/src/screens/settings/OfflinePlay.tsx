import { Button } from "../../parts/controls/Button";
import { Icon } from "../../parts/controls/Icon";
import { Step } from "../../parts/controls/Step";
import { locale } from "../../platform/language/language";
import { t } from "../../platform/language/words";
import { offlinePlay } from "../../platform/net/reach";
import { useAnswer } from "../../platform/net/useAnswer";
import {
  fetchPack,
  type Obstacle,
  obstacle,
  packHere,
  packOnOffer,
  progress,
  removePack,
} from "../../platform/offline/download";

const PLANE = "M12 2.5l1.5 2v5l8 5v2l-8-2.5v4.5l2 2v1l-3.5-1-3.5 1v-1l2-2V14l-8 2.5v-2l8-5v-5z";

const OBSTACLES: Record<Obstacle, string> = {
  insecure: t(
    "Browsers allow offline play only on HTTPS or localhost, and this site is on neither.",
  ),
  blocked: t("This browser blocks the storage that offline play needs."),
  full: t("This device has no room for it. Free some space and try again."),
  interrupted: t("The download was interrupted. Please try again."),
};

const megabytes = (bytes: number) =>
  (bytes / 1e6).toLocaleString(locale, {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });

/** The browser may have cleared its caches, so those are asked. */
const usePackHere = () =>
  useAnswer(packHere, `${offlinePlay.value} ${progress.value === null}`).answer;

export function OfflinePlayStep() {
  const state = usePackHere() ? t("Ready on this device") : t("Not on this device");
  return (
    <Step
      label={t("Offline play")}
      detail={progress.value === null ? state : t("Downloading…")}
      picture={<Icon path={PLANE} />}
    >
      <OfflinePlay />
    </Step>
  );
}

function fetchNow(): void {
  offlinePlay.value = "wanted";
  // Otherwise a browser that is short of space may clear it unasked.
  navigator.storage?.persist?.();
  fetchPack();
}

function OfflinePlay() {
  const here = usePackHere();
  const pack = useAnswer(packOnOffer, "").answer ?? here;
  const problem = obstacle.value && !(here && obstacle.value === "interrupted");
  return (
    <>
      <p>
        {t(
          "Play the computer, take lessons and pass the device round with no connection. Finished games join your History once you are back online.",
        )}
      </p>
      <p role="status">
        <b>{here ? t("Ready on this device") : t("Not on this device")}</b>
        <br />
        {pack &&
          t("It takes {download} to download, and {stored} of storage.", {
            download: megabytes(pack.download_bytes),
            stored: megabytes(pack.stored_bytes),
          })}
      </p>
      {problem && (
        <p class="note" role="alert">
          {OBSTACLES[obstacle.value as Obstacle]}
        </p>
      )}
      {progress.value !== null ? (
        <progress aria-label={t("Downloading…")} value={progress.value} />
      ) : here ? (
        <Button onClick={removePack}>{t("Remove from this device")}</Button>
      ) : (
        <Button kind="primary" disabled={!isSecureContext} onClick={fetchNow}>
          {t("Download now")}
        </Button>
      )}
    </>
  );
}
