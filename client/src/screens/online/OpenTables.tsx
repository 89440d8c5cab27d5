import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { nameOf } from "../../parts/rules/houseRules";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate } from "../../platform/router";
import type { OpenTable, OpenTables as Page } from "../../protocol";

export function OpenTables() {
  const later = useSignal<Page[]>([]);
  const { answer: first, failure, again } = useAnswer(() => get<Page>("api/tables"), "");
  const pages = first ? [first, ...later.value] : [];
  const tables = pages.flatMap((page) => page.tables);
  const next = pages.at(-1)?.next;
  async function more() {
    later.value = [...later.value, await get<Page>(`api/tables?after=${next}`)];
  }
  function refresh() {
    later.value = [];
    again();
  }
  return (
    <section class="paper panel stack" aria-label={t("Open tables")}>
      <div class="online-head">
        <h2>{t("Open tables")}</h2>
        <Button onClick={refresh}>{t("Refresh")}</Button>
      </div>
      {failure && <p class="problem">{failure.message}</p>}
      {tables.length > 0 && (
        <ul class="online-rows">
          {tables.map((table) => (
            <Row key={table.code} table={table} />
          ))}
        </ul>
      )}
      {first && !tables.length && !next && (
        <p class="muted">{t("None just now. The host of any friends’ table can list it here.")}</p>
      )}
      {next && <Button onClick={more}>{t("More tables")}</Button>}
    </section>
  );
}

function Row({ table }: { table: OpenTable }) {
  const { code, host: name, free, seats, playing } = table;
  const about = [nameOf(table), t("Free seats: {free} of {seats}", { free, seats })];
  return (
    <li>
      <span>
        <b>{t("{name}’s table", { name })}</b>
        <small>{[...about, ...(playing ? [t("Playing now")] : [])].join(" · ")}</small>
      </span>
      <Button onClick={() => navigate(`r/${code}`)}>{t("Join")}</Button>
    </li>
  );
}
