import type { Problem, Refused } from "../../protocol";
import { token } from "../device/identity";
import { t } from "../language/words";
import { address } from "../router";

const TIMEOUT_MS = 15_000;

/** A request that failed, with a message fit to show. */
export class RequestFailed extends Error {
  constructor(
    readonly code: Problem["code"],
    message: string,
    /** The refusal as the server gave it, for a screen that has its own words for a `cause`. */
    readonly problem?: Problem,
  ) {
    super(message);
  }
}

async function request<Answer>(path: string, init: RequestInit): Promise<Answer> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(address(path), {
      ...init,
      headers: { Authorization: `Bearer ${token()}`, "Content-Type": "application/json" },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    body = await response.json();
  } catch {
    throw new RequestFailed(
      "unavailable",
      t("The game’s server did not answer. Please try again."),
    );
  }
  if (response.ok) return body as Answer;
  const { error } = body as Partial<Refused>;
  throw new RequestFailed(
    error?.code ?? "unavailable",
    error?.message ?? t("The server answered with error {status}.", { status: response.status }),
    error,
  );
}

export const get = <Answer>(path: string) => request<Answer>(path, {});

export const call = <Answer>(method: string, path: string, body: object = {}) =>
  request<Answer>(path, { method, body: JSON.stringify(body) });

export const post = <Answer>(path: string, body?: object) => call<Answer>("POST", path, body);
