import { Connected } from "../room/Connected";
import { game, room } from "../room/state";
import { Board } from "../table/Board";

export function TvScreen({ code }: { code: string }) {
  return (
    <Connected code={code} watch>
      <main class="felt page">
        {room.value && game.value && (
          <Board game={game.value} seats={room.value.seats} you={null} />
        )}
      </main>
    </Connected>
  );
}
