import { rich, t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { canShare, copy, share } from "../../platform/notices/share";
import { address } from "../../platform/router";
import type { Invite as InviteAnswer } from "../../protocol";
import { Button } from "../controls/Button";
import { COPY } from "../controls/companyIcons";
import { SHARE } from "../controls/icons";
import { Address, Code } from "./Code";
import "./invite.css";

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

/** The server's word on the table's link, since this page's address may be no use to a phone. */
export function useInviteLink(code: string): string | undefined {
  const { answer, failure } = useAnswer(() => get<InviteAnswer>(`api/rooms/${code}/invite`), code);
  return answer?.url ?? (failure && address(`r/${code}`).href);
}

/** The three ways in: scan, follow the link, or type the code. */
export function InviteCard({ code, link }: { code: string; link: string | undefined }) {
  return (
    <div class="invite-card">
      <img src={`api/rooms/${code}/qr.svg`} alt={t("QR code of this table’s link")} />
      <div>
        <p class="muted">{t("Table code")}</p>
        <Code code={code} />
        <Address link={link} />
      </div>
    </div>
  );
}

export function Invite({ code, locked }: { code: string; locked: boolean }) {
  const link = useInviteLink(code);
  const copied = t("Link copied. Paste it in a message.");
  return (
    <>
      <InviteCard code={code} link={link} />
      <div class="pair">
        {canShare() && (
          <Button
            kind="primary"
            icon={SHARE}
            disabled={!link}
            onClick={() => link && share(t("Come and play Crazy Eights: {link}", { link }), copied)}
          >
            {t("Share")}
          </Button>
        )}
        <Button
          kind={canShare() ? undefined : "primary"}
          icon={COPY}
          disabled={!link}
          onClick={() => link && copy(link, copied)}
        >
          {t("Copy link")}
        </Button>
      </div>
      {locked && <p class="note">{t("The table is locked, so nobody new can join.")}</p>}
      {link && LOOPBACK.test(link) && (
        <p class="note">
          {rich(
            "This link works only on this computer. To let phones in, start the server with {option}.",
            { option: <code dir="ltr">--host 0.0.0.0</code> },
          )}
        </p>
      )}
    </>
  );
}
