// The offline page stands at the address that was asked for, so a reload is the way back.
import { followAppearance } from "../src/platform/device/appearance";

const RETRY_MS = 3000;

async function retry(): Promise<void> {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer && answer.status < 500) location.reload();
  else setTimeout(retry, RETRY_MS);
}

followAppearance();
setTimeout(retry, RETRY_MS);
