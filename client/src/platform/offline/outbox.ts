// Tells the server of the matches that ended without it. Sending one twice changes nothing.
import { post, type RequestFailed } from "../net/http";
import { waitingReports } from "./shelf";

/** Those that the device could not store. */
export const unsaved = new Set<string>();

let queue = Promise.resolve();

/** Never fails. What is not taken stays for the next time. */
export function sendReports(): Promise<void> {
  queue = queue.then(sendAll);
  return queue;
}

async function sendAll(): Promise<void> {
  const inMemory = [...unsaved].map((report) => [report, () => unsaved.delete(report)] as const);
  for (const [report, strikeOff] of [...(await waitingReports().catch(() => [])), ...inMemory]) {
    try {
      await post("api/me/games", JSON.parse(report));
      await strikeOff();
    } catch (error) {
      // One that is refused for what it is must not hold up the others.
      if (!["bad_message", "too_large"].includes((error as RequestFailed).code)) return;
    }
  }
}
