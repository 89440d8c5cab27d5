// What a round of a knockout did to the players, in words.
import { t } from "../../platform/language/words";
import type { Result } from "../../protocol";
import type { Cast } from "./cast";

export function fates({ knocked_out = [], reset = [] }: Result, { names, you }: Cast): string[] {
  const name = (seat: number) => names[seat] ?? "";
  return [
    ...knocked_out.map((seat) =>
      seat === you
        ? t("You are out of the game.")
        : t("{name} is out of the game.", { name: name(seat) }),
    ),
    ...reset.map((seat) =>
      seat === you
        ? t("You landed on the target, and go back to 0.")
        : t("{name} landed on the target, and goes back to 0.", { name: name(seat) }),
    ),
  ];
}
