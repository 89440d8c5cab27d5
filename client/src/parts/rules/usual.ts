import type { RoomView } from "../../protocol";

/** Wild eights and nothing else, which needs no explaining. */
export function areUsual({ 8: eight, ...others }: RoomView["powers"]): boolean {
  return !!eight?.wild && !eight.does && !Object.keys(others).length;
}
