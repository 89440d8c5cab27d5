import type { Refused } from "../../protocol";
import { generation, recognised, timesShutOut, token } from "../device/identity";
import { t } from "../language/words";
import { address } from "../router";
import { explain, Failure } from "./failure";
import { serverAway, watched } from "./reach";
import type { Refusal } from "./refusals";

const TIMEOUT_MS = 15_000;
const TIMEOUT_WHILE_AWAY_MS = 4000;
/** A wait up to this long is sat out, and nobody is told of it. */
const SHORT_WAIT_MS = 2000;

export class RequestFailed extends Failure {
  readonly code: Refusal["code"];

  constructor(
    readonly problem: Refusal,
    message: string,
  ) {
    super(message);
    this.code = problem.code;
  }
}

/** The requests that met a limit, and when `Retry-After` lets each be made again. */
const limited = new Map<string, { problem: Refusal; until: number }>();

async function waitOutLimit(key: string): Promise<void> {
  const limit = limited.get(key);
  if (!limit) return;
  const leftMs = limit.until - Date.now();
  if (leftMs <= SHORT_WAIT_MS) return new Promise((done) => setTimeout(done, leftMs));
  const problem = { ...limit.problem, values: { retry_after_s: Math.ceil(leftMs / 1000) } };
  throw new RequestFailed(problem, await explain(problem));
}

function unanswered(): never {
  throw new RequestFailed(
    { code: "unavailable" },
    navigator.onLine
      ? t("The game’s server did not answer. Please try again.")
      : t("You are offline. That needs a connection."),
  );
}

type Detour = (path: string, init: RequestInit, ask: () => Promise<Response>) => Promise<Response>;

let detour: Detour = (_path, _init, ask) => ask();

/** Lets something else answer in the server's place. */
export function setDetour(next: Detour): void {
  detour = next;
}

async function askServer(path: string, init: RequestInit): Promise<Response> {
  await recognised();
  return watched(
    fetch(address(path), {
      ...init,
      headers: {
        Authorization: `Bearer ${token()}`,
        "Content-Type": "application/json",
        Generation: generation.peek() ?? "",
      },
      signal: AbortSignal.timeout(serverAway.peek() ? TIMEOUT_WHILE_AWAY_MS : TIMEOUT_MS),
    }),
  );
}

async function request<Answer>(path: string, init: RequestInit, isRetry = false): Promise<Answer> {
  const key = `${init.method} ${path}`;
  await waitOutLimit(key);
  const response = await detour(path, init, () => askServer(path, init)).catch(unanswered);
  if (response.ok) return response.json().catch(unanswered);

  // A proxy's refusal has a status and headers, but no body of ours.
  const body: Partial<Refused> | null = await response.json().catch(() => null);
  const metLimit = response.status === 429;
  const problem: Refusal = body?.error ?? { code: metLimit ? "rate_limited" : "unavailable" };
  if (problem.cause === "signed_out") timesShutOut.value++;
  const waitMs = Number(response.headers.get("Retry-After")) * 1000;
  if (waitMs) {
    limited.set(key, { problem, until: Date.now() + waitMs });
    // Only a limit is sure to have changed nothing, which makes it safe to send again.
    if (metLimit && (!isRetry || waitMs > SHORT_WAIT_MS)) return request(path, init, true);
  }
  throw new RequestFailed(problem, await explain(problem));
}

export const get = <Answer>(path: string) => request<Answer>(path, { method: "GET" });

export const call = <Answer>(method: string, path: string, body: object = {}) =>
  request<Answer>(path, { method, body: JSON.stringify(body) });

export const post = <Answer>(path: string, body?: object) => call<Answer>("POST", path, body);
