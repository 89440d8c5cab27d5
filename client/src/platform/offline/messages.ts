// What the page and the engine's worker (app/engine.ts) say to each other.

/** Close codes that only the worker and its link give. */
export const OPENED_ELSEWHERE = 4470;
export const NO_ENGINE = 4471;

export type ToEngine =
  | { t: "start"; runtime: string; rules: string; build: string; secret: string }
  | { t: "ask"; id: number; method: string; path: string; body: string; code?: string }
  | { t: "open"; id: number; code: string; hello: Uint8Array }
  | { t: "frame"; id: number; frame: Uint8Array }
  | { t: "close"; id: number };

/** An `id` is that of a request, or of a socket. */
export type FromEngine =
  | { t: "started" }
  | { t: "failed"; id?: number }
  | { t: "answer"; id: number; status: number; json: Uint8Array<ArrayBuffer> }
  | { t: "frame"; id: number; frame: Uint8Array }
  | { t: "closed"; id: number; code: number }
  /** A change could not be stored, and lasts only as long as the page. */
  | { t: "unsaved" }
  /** A match has ended. Its report is in the outbox, unless that too could not be stored. */
  | { t: "finished"; unsaved?: string };
