import { t } from "../../platform/language/words";

/** How long a bot waits before it moves, in milliseconds. */
export const PACES = [
  { value: 1500, label: t("Relaxed") },
  { value: 800, label: t("Steady") },
  { value: 350, label: t("Brisk") },
  { value: 0, label: t("Instant") },
];
