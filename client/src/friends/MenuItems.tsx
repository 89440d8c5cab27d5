import { send } from "../room/connection";
import { Button } from "../ui/Button";

/** In the table's menu, unless the person is alone with bots. */
export function MenuItems({ onClose }: { onClose: () => void }) {
  function leave() {
    onClose();
    send({ t: "leave" });
  }
  return <Button onClick={leave}>Leave the table</Button>;
}
