import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { CLOSE } from "../../parts/controls/icons";
import { Sheet } from "../../parts/controls/Sheet";
import { StepRow } from "../../parts/controls/Step";
import { CodeForm, NameForm } from "../../parts/forms/forms";
import { SeatCount } from "../../parts/players/SeatCount";
import { gameName } from "../../parts/rules/names";
import { PaceChoice } from "../../parts/slow/OverDays";
import { forgetTable, recentTables, type Visit } from "../../platform/device/recentTables";
import { formatDate, listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { openRoom } from "../../room/open";
import "../../parts/forms/recent.css";

const USUAL_SEATS = 4;
const DAY = { weekday: "short", day: "numeric", month: "short" } as const;

/** The ways to a table with other people: an old one, a new one, or somebody else's. */
export function FriendsSheet({ onClose }: { onClose: () => void }) {
  const seats = useSignal(USUAL_SEATS);
  const slow = useSignal(false);
  const recent = recentTables();
  return (
    <Sheet title={t("Play with friends")} onClose={onClose}>
      <NameForm
        eager
        action={t("Create a table")}
        onNamed={() => openRoom({ seats: seats.value, slow: slow.value })}
      >
        <SeatCount seats={seats.value} onChange={(chosen) => (seats.value = chosen)} />
        <PaceChoice slow={slow.value} onChange={(chosen) => (slow.value = chosen)} />
      </NameForm>
      <p class="or">{t("or")}</p>
      <CodeForm kind="room" label={t("Join a table")} action={t("Join")} />
      <div class="steps-in">
        <StepRow
          toScreen
          label={t("Club night")}
          detail={t("A cup for any number of people, and circles")}
          onClick={() => navigate("club")}
        />
      </div>
      {recent.length > 0 && (
        <section class="recent">
          <h3>{t("Back to a table")}</h3>
          {recent.map((visit) => (
            <RecentTable key={visit.code} {...visit} />
          ))}
        </section>
      )}
    </Sheet>
  );
}

function RecentTable({ code, people, title, at }: Visit) {
  return (
    <div>
      <Button onClick={() => navigate(`r/${code}`)}>
        <b>{people.length ? t("With {names}", { names: listed(people) }) : t("Your table")}</b>{" "}
        <small>
          {title && (
            <>
              <bdi>{gameName(title)}</bdi> ·{" "}
            </>
          )}
          <bdi>{code}</bdi> · {formatDate(at, DAY)}
        </small>
      </Button>
      <Button
        kind="quiet"
        icon={CLOSE}
        aria-label={t("Forget table {code}", { code })}
        onClick={() => forgetTable(code)}
      />
    </div>
  );
}
