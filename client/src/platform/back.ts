import { navigate } from "./router";

/** To the screen before this one, or to `otherwise` if the page was opened here. */
export function goBack(otherwise: string): void {
  const { depth = 0, extra } = history.state ?? {};
  if (depth > Number(!!extra)) history.back();
  else navigate(otherwise);
}
