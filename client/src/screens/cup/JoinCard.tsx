import { Address } from "../../parts/invite/Code";
import { t } from "../../platform/language/words";
import type { CupView } from "../../protocol";
import "../../parts/invite/invite.css";

export function JoinCard({ cup }: { cup: CupView }) {
  return (
    <div class="invite-card">
      <img src={`api/cups/${cup.code}/qr.svg`} alt={t("QR code of this cup’s link")} />
      <div>
        <h2>{t("Scan to join")}</h2>
        <Address link={cup.url} />
      </div>
    </div>
  );
}
