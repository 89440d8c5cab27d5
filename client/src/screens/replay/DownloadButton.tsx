import { Button } from "../../parts/controls/Button";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import type { RoundRecord } from "../../protocol";

const DOWNLOAD = "M12 4v11M7 10.5l5 5 5-5M5 20h14";

export interface Round {
  code: string;
  round: number;
}

export const recordPath = ({ code, round }: Round): string =>
  `api/rooms/${encodeURIComponent(code)}/rounds/${round}`;

/** A plain link would not carry the token that a private table asks for. */
export function DownloadButton({ code, round }: Round) {
  async function download(): Promise<void> {
    const record = await get<RoundRecord>(recordPath({ code, round }));
    const file = new Blob([JSON.stringify(record, null, 1)], { type: "application/json" });
    const link = { href: URL.createObjectURL(file), download: `round-${code}-${round}.json` };
    Object.assign(document.createElement("a"), link).click();
  }
  return (
    <Button icon={DOWNLOAD} onClick={download}>
      {t("Download record")}
    </Button>
  );
}
