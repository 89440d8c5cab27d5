import type { Game } from "../../platform/device/records";
import { t } from "../../platform/language/words";
import { statistics } from "./records";
import "./figures.css";

export function Figures({ games }: { games: Game[] }) {
  const { wins, losses, draws, winRate, streak, bestStreak } = statistics(games);
  const figures: [string, string | number][] = [
    [t("Wins"), wins],
    [t("Losses"), losses],
    [t("Draws", { context: "games that nobody won" }), draws],
    [t("Win rate"), winRate],
    [t("Streak"), streak],
    [t("Best streak"), bestStreak],
  ];
  return (
    <dl class="figures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
