import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { useSteady } from "../../parts/controls/useSteady";
import { t } from "../../platform/language/words";
import type { CircleWeek } from "../../protocol";
import { memberName } from "./Standings";

interface Props {
  week: CircleWeek;
  remove: (member: string) => Promise<void>;
}

/** Leaving, and for the owner removing. A removal cannot be undone, so it takes a second tap. */
export function Members({ week: { members, you, owner }, remove }: Props) {
  const doomed = useSignal("");
  const steady = useSteady(doomed.value);
  const others = you === owner ? members.filter(({ id }) => id !== you) : [];
  return (
    <details class="more">
      <summary>{others.length ? t("Leave, or remove somebody") : t("Leave")}</summary>
      <ul class="rows">
        {others.map((member) => (
          <li key={member.id}>
            <span>
              <bdi>{memberName(member)}</bdi>
            </span>
            <Button
              kind="danger"
              aria-disabled={!steady}
              onClick={() => {
                if (doomed.value === member.id) return steady && remove(member.id);
                doomed.value = member.id;
              }}
            >
              {doomed.value === member.id ? t("Remove for good?") : t("Remove")}
            </Button>
          </li>
        ))}
      </ul>
      <Button kind="danger" onClick={() => remove(you)}>
        {t("Leave the circle")}
      </Button>
    </details>
  );
}
