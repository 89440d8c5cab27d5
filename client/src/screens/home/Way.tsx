import { Button } from "../../parts/controls/Button";
import { Icon } from "../../parts/controls/Icon";

export function Way(props: {
  main?: boolean;
  icon: string;
  name: string;
  line: string;
  go: () => unknown;
}) {
  return (
    <Button class="way" kind={props.main ? "primary" : undefined} onClick={props.go}>
      <Icon path={props.icon} />
      <span>
        <b>{props.name}</b> <small>{props.line}</small>
      </span>
    </Button>
  );
}
