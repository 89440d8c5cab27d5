import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { Choice } from "../../parts/controls/fields";
import { CLOSE } from "../../parts/controls/icons";
import { Sheet } from "../../parts/controls/Sheet";
import { CodeForm, NameForm } from "../../parts/forms/forms";
import { FEWEST_SEATS, MOST_SEATS } from "../../parts/players/company";
import { forgetTable, recentTables, type Visit } from "../../platform/device/recentTables";
import { listed } from "../../platform/language/formats";
import { navigate } from "../../platform/router";
import { openRoom } from "../../room/open";
import "./recent.css";

const USUAL_SEATS = 4;
const SEAT_COUNTS = Array.from({ length: MOST_SEATS - FEWEST_SEATS + 1 }, (_, at) => ({
  value: FEWEST_SEATS + at,
  label: `${FEWEST_SEATS + at}`,
}));
const DAY = new Intl.DateTimeFormat("en-GB", { weekday: "short", day: "numeric", month: "short" });

/** The ways to a table with other people: an old one, a new one, or somebody else's. */
export function FriendsSheet({ onClose }: { onClose: () => void }) {
  const seats = useSignal(USUAL_SEATS);
  const recent = recentTables();
  return (
    <Sheet title="Play with friends" onClose={onClose}>
      <NameForm eager action="Create a table" onNamed={() => openRoom({ seats: seats.value })}>
        <div class="seat-count">
          <Choice
            label="Seats"
            value={seats.value}
            options={SEAT_COUNTS}
            onChange={(chosen) => (seats.value = chosen)}
          />
        </div>
      </NameForm>
      <p class="or">or</p>
      <CodeForm kind="room" label="Join a table" action="Join" />
      {recent.length > 0 && (
        <section class="recent">
          <h3>Back to a table</h3>
          {recent.map((visit) => (
            <RecentTable key={visit.code} {...visit} />
          ))}
        </section>
      )}
    </Sheet>
  );
}

function RecentTable({ code, people, at }: Visit) {
  return (
    <div>
      <Button onClick={() => navigate(`r/${code}`)}>
        <b>{people.length ? `With ${listed(people)}` : "Your table"}</b>{" "}
        <small>
          {code} · {DAY.format(at)}
        </small>
      </Button>
      <Button
        kind="quiet"
        icon={CLOSE}
        aria-label={`Forget table ${code}`}
        onClick={() => forgetTable(code)}
      />
    </div>
  );
}
