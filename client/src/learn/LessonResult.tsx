import { navigate } from "../app/router";
import { Button } from "../ui/Button";

/** In place of the results, when a lesson's round is over. */
export function LessonResult() {
  return (
    <div class="paper panel">
      <Button onClick={() => navigate("")}>Home</Button>
    </div>
  );
}
