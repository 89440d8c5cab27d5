import { type Game, statistics } from "./records";
import "./figures.css";

export function Figures({ games }: { games: Game[] }) {
  const { wins, losses, draws, winRate, streak, bestStreak } = statistics(games);
  const figures = {
    Wins: wins,
    Losses: losses,
    Draws: draws,
    "Win rate": winRate,
    Streak: streak,
    "Best streak": bestStreak,
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
