import { Button } from "../../parts/controls/Button";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { RoomView } from "../../protocol";
import { alone } from "../../room/current";
import { reviewPath, seatsOfPeople } from "./reviewPath";

/** Among the results. Among friends it opens aside, so that nobody is left waiting at the table. */
export function ReviewButton({ room, round }: { room: RoomView; round: number }) {
  const seats = room.kind === "together" ? seatsOfPeople(room.seats) : [room.you ?? 0];
  const path = reviewPath(room.code, round, seats);
  if (alone.value) return <Button onClick={() => navigate(path)}>{t("Review")}</Button>;
  return (
    <a class="button" href={path} target="_blank" rel="noopener">
      {t("Review")}
    </a>
  );
}
