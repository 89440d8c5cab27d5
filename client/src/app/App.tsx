import { useLayoutEffect } from "preact/hooks";
import { lazy } from "../parts/controls/lazy";
import { ignoreDoubleTaps } from "../platform/doubleTap";
import { route } from "../platform/router";
import { site } from "../platform/site";
import { notice, room } from "../room/current";
import { Home } from "../screens/home/Home";
import { RoomScreen } from "../screens/room/RoomScreen";
import { OpenSheet } from "./sheets";

const Arrival = lazy(async () => (await import("../screens/arrival/Arrival")).Arrival);
const TvScreen = lazy(async () => (await import("../screens/tv/TvScreen")).TvScreen);
const DailyNow = lazy(async () => (await import("../screens/daily/DailyNow")).DailyNow);
const DailyScreen = lazy(async () => (await import("../screens/daily/DailyScreen")).DailyScreen);
const ReplayScreen = lazy(
  async () => (await import("../screens/replay/ReplayScreen")).ReplayScreen,
);
const PuzzlesScreen = lazy(
  async () => (await import("../screens/puzzles/PuzzlesScreen")).PuzzlesScreen,
);
const HistoryScreen = lazy(
  async () => (await import("../screens/history/HistoryScreen")).HistoryScreen,
);
const Cups = lazy(async () => (await import("../screens/cup/Cups")).Cups);
const CircleScreen = lazy(
  async () => (await import("../screens/circle/CircleScreen")).CircleScreen,
);
const PrivacyScreen = lazy(
  async () => (await import("../screens/privacy/PrivacyScreen")).PrivacyScreen,
);

const OnlineScreen = lazy(
  async () => (await import("../screens/online/OnlineScreen")).OnlineScreen,
);
const Seeking = lazy(async () => (await import("../screens/online/Seeking")).Seeking);
const Notice = lazy(async () => (await import("../parts/online/Notice")).Notice);
const SharedRules = lazy(async () => (await import("../screens/setup/SharedRules")).SharedRules);

export function App() {
  useLayoutEffect(ignoreDoubleTaps, []);
  return (
    <>
      <SiteNotice />
      <Screen />
      <OpenSheet />
    </>
  );
}

/** A table is told of a notice, and the home screen asks. */
function SiteNotice() {
  const text = room.value ? notice.value : !route.value.path && site.value?.notice;
  return text ? <Notice text={text} /> : null;
}

function Screen() {
  const { path, query, hash } = route.value;
  const [screen, typed, view, round] = path.split("/");
  if (screen === "r" && typed) {
    const code = typed.replace(/%20|-/g, "").toUpperCase();
    if (view === "tv") return <TvScreen key={code} code={code} />;
    if (view === "replay" || view === "review")
      return <ReplayScreen key={path} code={code} round={Number(round)} />;
    return <RoomScreen key={code} code={code} />;
  }
  if (screen === "rules") return <SharedRules key={typed} code={typed ?? ""} />;
  if (screen === "daily") return <DailyScreen />;
  if (screen === "puzzles") return <PuzzlesScreen id={typed} />;
  if (screen === "history") return <HistoryScreen />;
  if (screen === "online") return query.has("play") ? <Seeking /> : <OnlineScreen />;
  if (screen === "privacy") return <PrivacyScreen />;
  if (screen === "c" && typed) return <CircleScreen key={typed} code={typed} />;
  if (screen === "club" || screen === "cup") return <Cups key={path} code={typed} view={view} />;
  const transfer = hash.get("move");
  if (transfer) return <Arrival code={transfer} />;
  return query.has("daily") ? <DailyNow /> : <Home />;
}
