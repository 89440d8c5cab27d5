import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { ComponentChildren } from "preact";
import { Icon } from "../../parts/controls/Icon";
import { CHECK, CLOSE, INFO } from "../../parts/controls/icons";
import { rich, t } from "../../platform/language/words";
import "./proof.css";

interface Props {
  commitment: string;
  /** Null while it is still a secret. */
  seed: string | null;
  /** What to say unless the seed breaks the commitment. */
  summary?: string;
  children?: ComponentChildren;
}

// A library, because pages on plain http have no crypto.subtle.
const keeps = (seed: string, commitment: string): boolean =>
  /^[0-9a-f]{64}$/.test(seed) && bytesToHex(sha256(hexToBytes(seed))) === commitment;

/** Checks a seed against its commitment, here in the browser, and opens to show the working. */
export function Proof({ commitment, seed, summary = t("The deal was checked."), children }: Props) {
  const broken = seed !== null && !keeps(seed, commitment);
  return (
    <details class="proof">
      <summary class={broken ? "problem" : undefined}>
        <Icon path={broken ? CLOSE : seed ? CHECK : INFO} />
        <span>
          {broken ? t("The seed does not match the commitment made before the deal.") : summary}{" "}
          <u>{t("How?")}</u>
        </span>
      </summary>
      <p>
        {rich(
          "Every shuffle of a round follows from one secret seed. With the deal, the server sends the seed’s fingerprint (its SHA-256), and later the seed itself. If they agree, the seed was fixed before play; that does not show that it was picked blindly. To check the cards and moves against it, run {command} on the round’s record.",
          {
            command: (
              <code dir="ltr" translate={false}>
                crazy-eights replay
              </code>
            ),
          },
        )}
      </p>
      <dl>
        <dt>{t("Commitment")}</dt>
        <dd translate={false}>{commitment}</dd>
        <dt>{t("Seed")}</dt>
        <dd>{seed ?? t("still secret")}</dd>
      </dl>
      {children}
    </details>
  );
}
