import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { t } from "../../platform/language/words";
import { followUpgrade } from "../../platform/net/upgrade";
import { Button } from "./Button";
import "./lazy.css";

/** A component whose code and styles are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  let asked = false;
  return (props) => {
    if (!asked) {
      asked = true;
      load()
        .catch(async () => ((await followUpgrade()) ? null : Missing))
        .then((component) => {
          loaded.value = component;
        });
    }
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}

// Browsers remember a failed import until the page is loaded again.
function Missing() {
  return (
    <div class="paper panel row missing" role="alert">
      {navigator.onLine
        ? t("Part of the game did not load.")
        : t("You are offline. That needs a connection.")}
      <Button onClick={() => location.reload()}>{t("Reload")}</Button>
    </div>
  );
}
