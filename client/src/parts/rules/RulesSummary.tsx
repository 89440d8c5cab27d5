import type { Rules } from "../../protocol";
import { rulesInWords } from "./words";
import "./summary.css";

export function RulesSummary({ rules, seats }: { rules: Rules; seats: number }) {
  return (
    <ul class="rules-summary">
      {rulesInWords(rules, seats).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
