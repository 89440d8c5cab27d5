import { Home } from "../home/Home";
import { RoomScreen } from "../room/RoomScreen";
import { lazy } from "./lazy";
import { route } from "./router";
import { OpenSheet } from "./sheets";

const Arrival = lazy(async () => (await import("../friends/Arrival")).Arrival);
const TvScreen = lazy(async () => (await import("../friends/TvScreen")).TvScreen);
const DailyNow = lazy(async () => (await import("../daily/DailyNow")).DailyNow);
const DailyScreen = lazy(async () => (await import("../daily/DailyScreen")).DailyScreen);
const ReplayScreen = lazy(async () => (await import("../replay/ReplayScreen")).ReplayScreen);

export function App() {
  return (
    <>
      <Screen />
      <OpenSheet />
    </>
  );
}

function Screen() {
  const { path, query, hash } = route.value;
  const [screen, typed, view, round] = path.split("/");
  if (screen === "r" && typed) {
    const code = typed.replace(/%20|-/g, "").toUpperCase();
    if (view === "tv") return <TvScreen key={code} code={code} />;
    if (view === "replay") return <ReplayScreen key={path} code={code} round={Number(round)} />;
    return <RoomScreen key={code} code={code} />;
  }
  if (screen === "daily") return <DailyScreen />;
  const transfer = hash.get("move");
  if (transfer) return <Arrival code={transfer} />;
  return query.has("daily") ? <DailyNow /> : <Home />;
}
