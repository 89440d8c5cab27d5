// What a screen that everybody watches needs.
import { useEffect } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { EXPAND } from "../../parts/controls/companyIcons";
import { t } from "../../platform/language/words";

/** Nobody touches a TV, so it would go to sleep. Browsers allow this on secure pages only. */
export function useStayingAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    function ask() {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      lock?.then((held) => held?.release());
    };
  }, []);
}

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

export function FullScreen() {
  if (!document.fullscreenEnabled) return null;
  return <Button icon={EXPAND} aria-label={t("Full screen")} onClick={toggleFullScreen} />;
}
