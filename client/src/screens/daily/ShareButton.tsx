import { Button } from "../../parts/controls/Button";
import { SHARE } from "../../parts/controls/icons";
import { share } from "../../platform/notices/share";

export function ShareButton({ text }: { text: string }) {
  return (
    <Button icon={SHARE} onClick={() => share(text, "Copied. Paste it anywhere.")}>
      Share
    </Button>
  );
}
