import { useState } from "preact/hooks";
import { closeAside } from "../../parts/controls/aside";
import { Button } from "../../parts/controls/Button";
import { Sheet } from "../../parts/controls/Sheet";
import { SideSign, sideName } from "../../parts/rules/Side";
import { t } from "../../platform/language/words";
import { room, send } from "../../room/current";
import "./sides.css";

/** The host taps two seats, and whoever has them change places. */
export function SidesSheet() {
  const [first, setFirst] = useState<number | null>(null);
  const seats = [...(room.value?.seats.entries() ?? [])];
  function tap(seat: number) {
    if (first !== null && first !== seat) send({ t: "swap_seats", seat: first, with: seat });
    setFirst(first === null ? seat : null);
  }
  const done = (
    <Button kind="primary" onClick={closeAside}>
      {t("Done")}
    </Button>
  );
  return (
    <Sheet title={t("Arrange the sides")} onClose={closeAside} footer={done}>
      <p class="muted">{t("Tap two players, and they change places.")}</p>
      <div class="sides">
        {[0, 1].map((side) => (
          <section key={side} class="stack" aria-label={sideName(side)}>
            <h3>
              <SideSign seat={side} /> {sideName(side)}
            </h3>
            {seats
              .filter(([seat]) => seat % 2 === side)
              .map(([seat, player]) => (
                <Button key={seat} aria-pressed={seat === first} onClick={() => tap(seat)}>
                  <bdi>{player?.name ?? t("Empty seat")}</bdi>
                </Button>
              ))}
          </section>
        ))}
      </div>
    </Sheet>
  );
}
