import { openRoom } from "../room/open";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";

export function DailyScreen() {
  return (
    <Page title="Daily deal">
      <Button kind="primary" onClick={() => openRoom({ daily: "today" })}>
        Play today’s deal
      </Button>
    </Page>
  );
}
