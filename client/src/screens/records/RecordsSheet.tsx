import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { Select } from "../../parts/controls/fields";
import { CALENDAR } from "../../parts/controls/icons";
import { Sheet } from "../../parts/controls/Sheet";
import { Figures } from "../../parts/records/Figures";
import { LEVELS } from "../../parts/rules/levels";
import { addGames, type Game, games } from "../../platform/device/records";
import { t } from "../../platform/language/words";
import { asFailure } from "../../platform/net/failure";
import { download } from "../../platform/notices/download";
import { toast } from "../../platform/notices/notices";
import { sendGames, syncRecords } from "../../platform/profile/sync";
import { navigate } from "../../platform/router";
import { LEVEL_ORDER } from "../../types";
import { readRecords, writeRecords } from "./file";

const USUAL_TABLES = [1, 2, 3, 4, 5, 6, 7];

/** The server has them before anybody is told so: this device may be able to keep nothing. */
async function importRecords(picker: HTMLInputElement): Promise<void> {
  const [file] = picker.files ?? [];
  if (!file) return;
  try {
    const offered = await readRecords(file);
    await syncRecords();
    const n = await sendGames(offered);
    addGames(offered);
    toast(
      n
        ? t("Added {n, plural, one {# game} other {# games}}.", { n })
        : t("Those games are already in your records."),
    );
  } catch (failure) {
    toast(t("The import failed. {why}", { why: asFailure(failure).message }));
  }
  picker.value = "";
}

export function RecordsSheet({ onClose }: { onClose: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const opponents = useSignal(0);
  // With no answer, this device's copy is shown.
  useEffect(() => void syncRecords().catch(() => {}), []);
  const tables = new Set([...USUAL_TABLES, ...games.value.map((game) => game.opponents)]);
  const shown = games.value.filter(
    (game) => !opponents.value || game.opponents === opponents.value,
  );
  const footer = (
    <>
      <Button onClick={() => download(writeRecords(games.value))}>{t("Export")}</Button>
      <Button onClick={() => picker.current?.click()}>{t("Import")}</Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,application/json"
        onChange={(event) => importRecords(event.currentTarget)}
      />
    </>
  );
  return (
    <Sheet title={t("Records")} onClose={onClose} footer={footer}>
      <Button icon={CALENDAR} onClick={() => navigate("history")}>
        {t("History of all your games")}
      </Button>
      <Select
        label={t("Games against")}
        value={opponents.value}
        options={[0, ...tables]
          .sort((a, b) => a - b)
          .map((n) => ({
            value: n,
            label: n
              ? t("{n, plural, one {# opponent} other {# opponents}}", { n })
              : t("Any number"),
          }))}
        onChange={(value) => (opponents.value = value)}
      />
      <Record name={t("All difficulties")} games={shown} />
      {LEVEL_ORDER.map((level) => {
        const played = shown.filter((game) => game.level === level);
        return played.length > 0 && <Record key={level} name={LEVELS[level].name} games={played} />;
      })}
      <p class="muted">
        {t("Finished games against the computer count here, on all your devices.")}
      </p>
    </Sheet>
  );
}

function Record({ name, games }: { name: string; games: Game[] }) {
  return (
    <section aria-label={name}>
      <h3>{name}</h3>
      <Figures games={games} />
    </section>
  );
}
