import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { Select } from "../../parts/controls/fields";
import { Sheet } from "../../parts/controls/Sheet";
import { count } from "../../parts/controls/text";
import { Figures } from "../../parts/records/Figures";
import { addGames, Game, games } from "../../parts/records/records";
import { LEVELS } from "../../parts/rules/levels";
import { toast } from "../../platform/notices/notices";
import { LEVEL_ORDER } from "../../types";
import { readRecords, writeRecords } from "./file";

function exportRecords(): void {
  const file = writeRecords(games.value);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
}

async function importRecords(picker: HTMLInputElement): Promise<void> {
  const [file] = picker.files ?? [];
  if (!file) return;
  try {
    const added = addGames(await readRecords(file));
    toast(added ? `Added ${count(added, "game")}.` : "Those games are already in your records.");
  } catch (failure) {
    toast(`Nothing was imported. ${(failure as Error).message}`);
  }
  picker.value = "";
}

export function RecordsSheet({ onClose }: { onClose: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const opponents = useSignal(0);
  const shown = games.value.filter(
    (game) => !opponents.value || game.opponents === opponents.value,
  );
  const footer = (
    <>
      <Button onClick={exportRecords}>Export</Button>
      <Button onClick={() => picker.current?.click()}>Import</Button>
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
    <Sheet title="Records" onClose={onClose} footer={footer}>
      <Select
        label="Games against"
        value={opponents.value}
        options={[0, ...Game.entries.opponents.options].map((value) => ({
          value,
          label: value ? count(value, "opponent") : "Any number",
        }))}
        onChange={(value) => (opponents.value = value)}
      />
      <Record name="All difficulties" games={shown} />
      {LEVEL_ORDER.map((level) => {
        const played = shown.filter((game) => game.level === level);
        return played.length > 0 && <Record key={level} name={LEVELS[level].name} games={played} />;
      })}
      <p class="muted">
        Finished games against the computer count here, and stay on this device. To take them along,
        export them and import the file on the other device.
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
