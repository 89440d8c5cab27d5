import { openRoom } from "../room/open";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";

export function FriendsSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Play with friends" onClose={onClose}>
      <Button kind="primary" onClick={() => openRoom({})}>
        Create a table
      </Button>
    </Sheet>
  );
}
