import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { Sheet } from "../../parts/controls/Sheet";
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
  const leaving = useSignal(false);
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
      <Button kind="danger" onClick={() => (leaving.value = true)}>
        {t("Leave the circle")}
      </Button>
      {leaving.value && (
        <Leaving
          isLast={members.length === 1}
          isOwner={you === owner}
          leave={() => remove(you)}
          stay={() => (leaving.value = false)}
        />
      )}
    </details>
  );
}

interface Question {
  isLast: boolean;
  isOwner: boolean;
  leave: () => Promise<void>;
  stay: () => void;
}

function Leaving({ isLast, isOwner, leave, stay }: Question) {
  const answers = (
    <>
      <Button onClick={stay}>{t("Cancel")}</Button>
      <Button kind="danger" onClick={leave}>
        {isLast ? t("End the circle") : t("Leave")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("Leave the circle?")} onClose={stay} footer={answers}>
      <p>
        {isLast
          ? t("You are its last member, so it ends, and its link stops working.")
          : t("The same link brings you back.")}
        {isOwner && !isLast && ` ${t("Another member takes charge of it.")}`}
      </p>
    </Sheet>
  );
}
