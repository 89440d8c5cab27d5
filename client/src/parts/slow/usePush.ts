import { useAnswer } from "../../platform/net/useAnswer";
import { findPush, type Push, renewPush } from "../../platform/profile/push";

/** The means to subscribe, once it is known that there are any. */
export function usePush(): Push | null {
  const { answer } = useAnswer(async () => {
    const push = await findPush();
    if (push) renewPush(push);
    return push;
  }, "");
  return answer ?? null;
}
