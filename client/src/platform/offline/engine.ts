// The page's end of the engine: the server's own rules, on Pyodide in a worker.
import { t } from "../language/words";
import { build } from "../net/upgrade";
import { toast } from "../notices/notices";
import { address } from "../router";
import { packHere } from "./download";
import type { FromEngine, ToEngine } from "./messages";
import { sendReports, unsaved } from "./outbox";

type Hearer = (message: FromEngine) => void;

/** Pyodide says nothing if its WebAssembly cannot be run. */
const START_MS = 60_000;

const hearers = new Map<number, Hearer>();
let lastId = 0;
let starting: Promise<Worker> | null = null;
let toldUnsaved = false;

export const isRunning = (): boolean => starting !== null;

/** Starts it, unless it has been. It takes seconds, so call this before the tap if possible. */
export function engine(): Promise<Worker> {
  starting ??= start().catch((error) => {
    starting = null;
    throw error;
  });
  return starting;
}

async function start(): Promise<Worker> {
  const pack = await packHere();
  if (!pack) throw new Error("There is no offline pack");
  const worker = new Worker(address(pack.worker), { type: "module" });
  const message: ToEngine = {
    t: "start",
    runtime: address(pack.runtime).href,
    rules: address(pack.rules).href,
    build: build ?? "",
    secret: crypto.getRandomValues(new Uint32Array(8)).join(),
  };
  worker.postMessage(message);
  return new Promise((started, failed) => {
    function giveUp(): void {
      worker.terminate();
      failed(new Error("The engine did not start"));
    }
    const timer = setTimeout(giveUp, START_MS);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }: MessageEvent<FromEngine>) => {
      if (data.t !== "started") return giveUp();
      clearTimeout(timer);
      worker.onerror = null;
      worker.onmessage = ({ data }) => hear(data);
      started(worker);
    };
  });
}

function hear(message: FromEngine): void {
  if (message.t === "finished") {
    if (message.unsaved) unsaved.add(message.unsaved);
    sendReports();
  } else if (message.t === "unsaved" && !toldUnsaved) {
    toldUnsaved = true;
    toast(t("Storage is full or blocked, so this game is not saved. It lasts until you close it."));
  } else if ("id" in message && message.id) {
    hearers.get(message.id)?.(message);
  }
}

/** A number to quote to the engine, whose answers go to `hearer` until `release`. */
export function converse(hearer: Hearer): number {
  hearers.set(++lastId, hearer);
  return lastId;
}

export const release = (id: number) => hearers.delete(id);

/** The engine's answer to what would have been a request to the server. */
export async function askEngine(path: string, init: RequestInit, code?: string): Promise<Response> {
  const worker = await engine();
  return new Promise((answered, failed) => {
    const id = converse((message) => {
      release(id);
      if (message.t === "answer") answered(new Response(message.json, { status: message.status }));
      else failed(new Error("The engine failed"));
    });
    const [method, body] = [init.method ?? "GET", String(init.body ?? "")];
    worker.postMessage({ t: "ask", id, method, path, body, code } satisfies ToEngine);
  });
}
