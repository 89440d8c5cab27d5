import { t } from "../../platform/language/words";
import { hasPublicPlay } from "../../platform/site";
import type { Settings } from "../../protocol";
import { send } from "../../room/current";
import { type Option, Select, Toggle } from "../controls/fields";

const TALKERS: Option<Settings["talk"]>[] = [
  { value: "players", label: t("Players") },
  { value: "everybody", label: t("Watchers too") },
  { value: "off", label: t("Off", { context: "table talk" }) },
];

/** Whether strangers can find the table, and who talks at it. */
export function HostChoices({ settings }: { settings: Settings }) {
  return (
    <>
      {hasPublicPlay.value && !settings.private && (
        <Toggle
          label={t("List as an open table")}
          detail={t("Anybody can find it and join.")}
          value={settings.listed}
          onChange={(listed) => send({ t: "configure", settings: { listed } })}
        />
      )}
      <Select
        label={t("Table talk")}
        value={settings.talk}
        options={TALKERS}
        onChange={(talk) => send({ t: "configure", settings: { talk } })}
      />
    </>
  );
}
