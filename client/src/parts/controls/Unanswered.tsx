import type { ComponentChildren } from "preact";
import { t } from "../../platform/language/words";
import { RequestFailed } from "../../platform/net/http";
import type { Asked } from "../../platform/net/useAnswer";
import { Button } from "./Button";
import { Page, Waiting } from "./Page";

interface Props {
  title: string;
  asked: Asked<unknown>;
  /** Other ways on, after a failure. */
  children?: ComponentChildren;
}

/** A screen whose content has not come: still on its way, or refused. */
export function Unanswered({ title, asked: { failure, again }, children }: Props) {
  if (!failure) return <Waiting>{t("One moment…")}</Waiting>;
  const passing =
    failure instanceof RequestFailed && ["unavailable", "rate_limited"].includes(failure.code);
  return (
    <Page title={title}>
      <div class="paper panel stack">
        <p class="problem" role="alert">
          {failure.message}
        </p>
        {passing ? <Button onClick={again}>{t("Try again")}</Button> : children}
      </div>
    </Page>
  );
}
