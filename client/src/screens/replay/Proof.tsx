import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { Icon } from "../../parts/controls/Icon";
import { CHECK, CLOSE, INFO } from "../../parts/controls/icons";
import "./proof.css";

interface Props {
  commitment: string;
  /** Null while it is still a secret. */
  seed: string | null;
  /** What to say if the seed matches, or is secret. */
  children: string;
}

// A library, because pages on plain http have no crypto.subtle.
const keeps = (seed: string, commitment: string): boolean =>
  /^[0-9a-f]{64}$/.test(seed) && bytesToHex(sha256(hexToBytes(seed))) === commitment;

/** Checks a seed against its commitment, here in the browser, and opens to show the working. */
export function Proof({ commitment, seed, children }: Props) {
  const broken = seed !== null && !keeps(seed, commitment);
  return (
    <details class="proof">
      <summary class={broken ? "problem" : undefined}>
        <Icon path={broken ? CLOSE : seed ? CHECK : INFO} />
        <span>
          {broken ? "The seed does not match the commitment made before the deal." : children}{" "}
          <u>How?</u>
        </span>
      </summary>
      <p>
        Every shuffle of a round follows from one secret seed. With the deal, the server sends the
        seed’s fingerprint (its SHA-256), and at the end the seed itself. A match shows that the
        seed was fixed before play, but not that it was picked blindly. To check the cards and moves
        against it, run <code>crazy-eights replay</code> on the round’s record.
      </p>
      <dl>
        <dt>Commitment</dt>
        <dd>{commitment}</dd>
        <dt>Seed</dt>
        <dd>{seed ?? "still secret"}</dd>
      </dl>
    </details>
  );
}
