import { Button } from "../ui/Button";
import { SHARE } from "../ui/icons";
import { share } from "../ui/share";

export function ShareButton({ text }: { text: string }) {
  return (
    <Button icon={SHARE} onClick={() => share(text, "Copied. Paste it anywhere.")}>
      Share
    </Button>
  );
}
