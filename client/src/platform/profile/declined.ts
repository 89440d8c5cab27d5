import * as v from "valibot";
import { stored } from "../device/stored";

type Offer = "phrase" | "push";

const declined = stored("declined", v.array(v.string()), []);

export const wasDeclined = (offer: Offer): boolean => declined.value.includes(offer);

/** The offer is not made again, on any of the person's devices. It stays in Settings. */
export function decline(offer: Offer): void {
  declined.value = [...new Set([...declined.value, offer])];
}
