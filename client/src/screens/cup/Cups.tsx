import { ClubScreen } from "./ClubScreen";
import { CupScreen } from "./CupScreen";
import { Projector } from "./Projector";

/** `/club`, `/cup/CODE` and `/cup/CODE/tv`. */
export function Cups({ code, view }: { code?: string; view?: string }) {
  if (!code) return <ClubScreen />;
  return view === "tv" ? <Projector code={code} /> : <CupScreen code={code} />;
}
