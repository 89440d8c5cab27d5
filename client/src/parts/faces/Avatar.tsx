import type { ComponentProps } from "preact";
import { Face } from "./Face";
import "./avatar.css";

/** A face in a list, away from any seat. */
export function Avatar({ player }: Pick<ComponentProps<typeof Face>, "player">) {
  return (
    <span class="avatar">
      <Face seat={(player.name ?? "").length} player={player} />
    </span>
  );
}
