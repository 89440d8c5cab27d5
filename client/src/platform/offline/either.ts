// Sends a request to the server or to the engine, whichever can answer it.
import { isOfflineCode, serverAway } from "../net/reach";
import { askEngine, engine, isRunning } from "./engine";
import { sendReports } from "./outbox";
import { shelved } from "./shelf";

/** The engine is started while there is still hope of the server, so that it is nearly ready. */
const DOUBT_MS = 500;
const PATIENCE_MS = 2000;

type Ask = () => Promise<Response>;

export function either(path: string, init: RequestInit, askServer: Ask): Promise<Response> {
  const [, subject, code] = path.split(/[/?]/);
  const askHere = () => askEngine(path, init, code);
  // So that History has the games that were played meanwhile.
  if (subject === "me") return init.method === "GET" ? sendReports().then(askServer) : askServer();
  if (subject !== "rooms") return preferServer(askServer, askHere);
  if (code) return isOfflineCode(code) ? preferDevice(code, askServer, askHere) : askServer();
  const { private: isPrivate, lesson } = JSON.parse(String(init.body));
  return isPrivate || lesson ? preferServer(askServer, askHere) : askServer();
}

async function preferServer(askServer: Ask, askHere: Ask): Promise<Response> {
  if (serverAway.peek()) return askHere().catch(askServer);
  const doubt = setTimeout(() => engine().catch(() => {}), DOUBT_MS);
  const asked = askServer();
  const late = new Promise<null>((done) => setTimeout(done, PATIENCE_MS, null));
  const answer = await Promise.race([asked.catch(() => null), late]);
  clearTimeout(doubt);
  return answer && answer.status < 500 ? answer : askHere().catch(() => asked);
}

/** The server has a match only once it has ended and been sent, and the device only its last. */
async function preferDevice(code: string, askServer: Ask, askHere: Ask): Promise<Response> {
  const mayBeHere = isRunning() || (await shelved(code).catch(() => null));
  const answer = mayBeHere ? await askHere().catch(() => null) : null;
  return answer && answer.status !== 404 ? answer : askServer();
}
