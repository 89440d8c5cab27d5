import { RequestFailed } from "../net/http";

/** For `catch`: gives a refusal the screen's own words for its cause, and fails as before. */
export const wordedBy =
  (words: Record<string, string>) =>
  (failure: unknown): never => {
    if (failure instanceof RequestFailed) {
      failure.message = words[failure.problem?.cause ?? ""] ?? failure.message;
    }
    throw failure;
  };
