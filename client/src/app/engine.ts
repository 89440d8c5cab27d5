// The engine's worker: the I/O around crazy_eights/browser/, which holds every decision. It keeps
// time, and stores each change before it passes on the frames.
import { decode, encode } from "@msgpack/msgpack";
import type { loadPyodide } from "pyodide";
import { type FromEngine, OPENED_ELSEWHERE, type ToEngine } from "../platform/offline/messages";
import { forgetOldest, type Shelved, save, shelved, takeOver } from "../platform/offline/shelf";

type Sent<Kind> = Extract<ToEngine, { t: Kind }>;

/** As in browser/game.py and browser/routes.py. */
interface Step {
  frames: Uint8Array[];
  saved: Uint8Array | null;
  over: boolean;
  report: string | null;
  close: number | null;
  deadline_ms: number | null;
}
interface Answer {
  status: number;
  json: Uint8Array<ArrayBuffer>;
  code: string | null;
  saved: Uint8Array | null;
}

const NO_ROOM = 4404;
const START = `
import sys
sys.path.append("/rules.zip")
from crazy_eights.browser.device import Device
from pyodide.ffi import to_js
def begin(secret, build):
    device = Device(secret, build)
    return lambda call: to_js(device.call(call.to_bytes()))
begin`;

const tab = crypto.randomUUID();
const tabs = new BroadcastChannel("crazy-eights games");
/** The games that storage would not take. */
const unsaved = new Map<string, Shelved>();
let python: (call: Uint8Array) => Uint8Array;
let socket: { id: number; code: string; holder: string } | null = null;
let alarm = 0;
let queue = Promise.resolve();

const tell = (message: FromEngine) => postMessage(message);

const call = <Result>(fields: object) =>
  decode(python(encode({ ...fields, now_ms: Date.now() }))) as Result;

async function start({ runtime, rules, build, secret }: Sent<"start">): Promise<void> {
  const bytesAt = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());
  const loader: { loadPyodide: typeof loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const [pyodide, libraries, ours] = await Promise.all([
    loader.loadPyodide({ indexURL: runtime }),
    bytesAt(`${runtime}libraries.zip`),
    bytesAt(rules),
  ]);
  pyodide.unpackArchive(libraries, "zip");
  pyodide.FS.writeFile("/rules.zip", ours);
  python = pyodide.runPython(START)(secret, build);
  tell({ t: "started" });
}

/** False if another tab has the game now. Where storage fails, the game goes on in memory. */
async function keep(changed: Omit<Shelved, "at">, report: string | null) {
  const game = { ...changed, at: Date.now() };
  const { code } = game;
  try {
    if (!(await save(game, report))) return false;
    unsaved.delete(code);
    if (report) tell({ t: "finished" });
  } catch {
    unsaved.set(code, game);
    tell({ t: "unsaved" });
    if (report) tell({ t: "finished", unsaved: report });
  }
  return true;
}

/** Another tab may have saved the game since this one failed to. */
const latest = (mine?: Shelved, stored?: Shelved) =>
  stored && stored.at > (mine?.at ?? 0) ? stored : mine;

async function ask({ id, code, ...request }: Sent<"ask">): Promise<void> {
  const game = code ? latest(unsaved.get(code), await shelved(code).catch(() => undefined)) : null;
  const answer = call<Answer>({ ...request, saved: game?.saved ?? null });
  if (answer.code && answer.saved) {
    await keep({ code: answer.code, saved: answer.saved, over: false, holder: tab }, null);
  }
  tell({ t: "answer", id, status: answer.status, json: answer.json });
  if (answer.code) forgetOldest().catch(() => {});
}

async function open({ id, code, hello }: Sent<"open">): Promise<void> {
  hangUp();
  socket = { id, code, holder: tab };
  const stored = await takeOver(code, tab).catch(() => shelved(code).catch(() => undefined));
  const game = latest(unsaved.get(code), stored);
  if (!game) return hangUp(NO_ROOM);
  // Storage that is full cannot take a new holder, so this tab goes on under the last one's name.
  if (stored) socket.holder = stored.holder;
  tabs.postMessage(code);
  return carryOut({ t: "open", saved: game.saved, hello });
}

async function carryOut(fields: object): Promise<void> {
  if (!socket) return;
  const { id, code, holder } = socket;
  const { frames, saved, over, report, close, deadline_ms } = call<Step>(fields);
  if (saved && !(await keep({ code, saved, over, holder }, report)))
    return hangUp(OPENED_ELSEWHERE);
  for (const frame of frames) tell({ t: "frame", id, frame: frame.slice() });
  if (close) return hangUp(close);
  clearTimeout(alarm);
  if (deadline_ms === null) return;
  alarm = setTimeout(() => inTurn(id, () => carryOut({ t: "ring" })), deadline_ms - Date.now());
}

function hangUp(code?: number): void {
  clearTimeout(alarm);
  if (socket && code) tell({ t: "closed", id: socket.id, code });
  socket = null;
}

/** One thing at a time, in the order in which they came. */
function inTurn(id: number | undefined, work: () => unknown): void {
  queue = queue.then(async () => {
    try {
      await work();
    } catch (error) {
      console.error(error);
      if (id === socket?.id) hangUp();
      tell({ t: "failed", id });
    }
  });
}

function obey(message: ToEngine): unknown {
  if (message.t === "start") return start(message);
  if (message.t === "ask") return ask(message);
  if (message.t === "open") return open(message);
  if (message.id !== socket?.id) return;
  return message.t === "close" ? hangUp() : carryOut({ t: "receive", frame: message.frame });
}

addEventListener("message", ({ data }: MessageEvent<ToEngine>) =>
  inTurn("id" in data ? data.id : undefined, () => obey(data)),
);
// This only spares a stale tab its next tap. It is `save` that keeps a game from forking.
tabs.onmessage = ({ data: code }) =>
  inTurn(undefined, () => {
    if (socket?.code === code) hangUp(OPENED_ELSEWHERE);
  });
