import { room } from "../room/state";

/** Between the board and the status line, during a lesson. */
export function Coach() {
  return <p>Lesson: {room.value?.settings.lesson}</p>;
}
