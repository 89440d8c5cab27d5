// With partners, the even seats are the suns and the odd seats the moons.
import { t } from "../../platform/language/words";
import "./side.css";

const SUN =
  "M0-4a4 4 0 1 0 .01 0M0-8.5v2M0 8.5v-2M-8.5 0h2M8.5 0h-2M-6-6l1.4 1.4M6 6 4.6 4.6M-6 6l1.4-1.4M6-6 4.6-4.6";
const MOON = "M1-6.5A6.6 6.6 0 1 0 6.5 2 5.4 5.4 0 0 1 1-6.5z";

export const sideName = (seat: number): string =>
  seat % 2 ? t("Moons", { context: "a team" }) : t("Suns", { context: "a team" });

/** It has a shape of its own, so that colour is not needed. */
export function SideSign({ seat, named }: { seat: number; named?: boolean }) {
  return (
    <svg
      class={`side-sign own-colours ${seat % 2 ? "moon" : "sun"}`}
      viewBox="-11 -11 22 22"
      role="img"
      aria-label={sideName(seat)}
      aria-hidden={!named}
    >
      <path d={seat % 2 ? MOON : SUN} />
    </svg>
  );
}
