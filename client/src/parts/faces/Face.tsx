import type { SeatView } from "../../protocol";
import { PORTRAITS } from "./portraits";

/** A bot is an animal, so that nobody takes it for a person. A person is their initial. */
export function Face({ seat, player }: { seat: number; player: SeatView }) {
  const [hue, shapes] = (player.bot && PORTRAITS.get(player.name)) || [170 + seat * 137];
  return (
    <span class="face" aria-hidden="true" style={{ "--hue": hue }}>
      {shapes ? (
        <svg viewBox="-24 -23 48 48" aria-hidden="true">
          {shapes.map(([fill, path]) => (
            <g key={path} fill={fill}>
              <path d={path} />
              <path d={path} transform="scale(-1 1)" />
            </g>
          ))}
        </svg>
      ) : (
        [...player.name][0]?.toUpperCase()
      )}
    </span>
  );
}
