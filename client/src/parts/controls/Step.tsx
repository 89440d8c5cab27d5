import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/words";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { NEXT } from "./icons";
import { Sheet } from "./Sheet";
import "./step.css";

interface Row {
  label: string;
  /** A line under the label, for what is chosen now or what lies behind the row. */
  detail?: string;
  picture?: ComponentChildren;
}

/** A row that leads further in. */
export function StepRow(props: Row & { onClick: () => unknown; toScreen?: boolean }) {
  const { label, detail, picture, onClick, toScreen } = props;
  return (
    <Button class="step" aria-haspopup={toScreen ? undefined : "dialog"} onClick={onClick}>
      {picture}
      <span class="step-words">
        <b>
          <bdi>{label}</bdi>
        </b>{" "}
        {detail && <small>{detail}</small>}
      </span>
      <Icon path={NEXT} />
    </Button>
  );
}

/** A row, and the sheet that it opens in place of the one that it is in. */
export function Step({ children, ...row }: Row & { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <StepRow {...row} onClick={() => setOpen(true)} />
      {open && (
        <InnerSheet title={row.label} onClose={() => setOpen(false)}>
          {children}
        </InnerSheet>
      )}
    </>
  );
}

export function InnerSheet(props: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const done = (
    <Button kind="primary" onClick={props.onClose}>
      {t("Done")}
    </Button>
  );
  return <Sheet inner footer={done} {...props} />;
}
