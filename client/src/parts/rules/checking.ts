// The server says what rules come to, and whether they can be played. The client holds no rules.
import { useEffect, useRef, useState } from "preact/hooks";
import { post, type RequestFailed } from "../../platform/net/http";
import { toast } from "../../platform/notices/notices";
import type { Rules, RulesSummary } from "../../protocol";
import { edited } from "./edits";
import type { Game, PowerMap } from "./houseRules";

export interface Plan extends Game {
  seats: number;
}

/** Fails with a message fit to show. */
export const askAbout = ({ preset, rules, seats }: Plan): Promise<RulesSummary> =>
  post<RulesSummary>("api/rules", { preset, rules, seats });

export const cannotBePlayed = (failure: RequestFailed): boolean => failure.code === "bad_message";

export interface Checked {
  plan: Plan;
  /** The table in force, or why it is not known. Null until the server has first been asked. */
  powers: PowerMap | Error | null;
  /** Why the last change was taken back. */
  problem: string | null;
  change: (part: Partial<Plan>) => void;
  changeRules: (part: Partial<Rules>) => void;
  askAgain: () => void;
  dismiss: () => void;
}

interface Keeper {
  /** Called at once with each change, and again with the last good plan if it is refused. */
  show: (plan: Plan) => void;
  /** Called with a change that stands. */
  accept?: (plan: Plan) => void;
}

/** Makes changes to a plan, and takes back any that cannot be played. */
export function useChecked(plan: Plan, { show, accept }: Keeper): Checked {
  const [powers, setPowers] = useState<Checked["powers"]>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [tries, setTries] = useState(0);
  const state = useRef({ latest: plan, good: plan, waiting: false, open: true }).current;
  if (!state.waiting) state.good = state.latest = plan;

  useEffect(
    () => () => {
      state.open = false;
    },
    [],
  );
  // A change asks for itself. This is for the plan that is there at first, or comes from elsewhere.
  useEffect(() => {
    if (state.waiting) return undefined;
    let wanted = true;
    askAbout(plan).then(
      (summary) => wanted && setPowers(summary.powers),
      (failure: Error) => wanted && setPowers(failure),
    );
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(plan), tries]);

  async function change(part: Partial<Plan>) {
    const next = { ...state.latest, ...part };
    Object.assign(state, { latest: next, waiting: true });
    setProblem(null);
    show(next);
    const answer = await askAbout(next).catch((failure: RequestFailed) => failure);
    const refused = answer instanceof Error && cannotBePlayed(answer);
    if (state.latest !== next) {
      if (!refused) state.good = next;
      return;
    }
    state.waiting = false;
    if (refused) {
      (state.open ? setProblem : toast)(answer.message);
      show(state.good);
    } else setPowers(answer instanceof Error ? answer : answer.powers);
    accept?.(refused ? state.good : next);
  }

  return {
    plan,
    powers,
    problem,
    change,
    changeRules: (part) => change(edited(state.latest, part)),
    askAgain: () => setTries(tries + 1),
    dismiss: () => setProblem(null),
  };
}
