import { t } from "../../platform/language/words";
import { Button } from "../controls/Button";
import type { Checked } from "./checking";
import "./editor.css";

/** Goes last in a sheet, where it stays in view whichever control was just used. */
export function RulesProblem({ checked: { problem, dismiss } }: { checked: Checked }) {
  return (
    problem && (
      <div class="rules-note rules-problem" role="alert">
        <p>{problem}</p>
        <Button onClick={dismiss}>{t("OK")}</Button>
      </div>
    )
  );
}
