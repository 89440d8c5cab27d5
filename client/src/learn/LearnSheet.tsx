import { openRoom } from "../room/open";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";

export function LearnSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Learn" onClose={onClose}>
      <Button onClick={() => openRoom({ lesson: "matching" })}>Matching</Button>
    </Sheet>
  );
}
