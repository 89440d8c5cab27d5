// What only some games mark on a seat's plate.
import { t } from "../../platform/language/words";
import type { GameView, Rules } from "../../protocol";
import { you } from "../../room/current";
import { sameSide } from "../rules/goal";
import { SideSign } from "../rules/Side";

interface Props {
  seat: number;
  game: GameView;
  rules: Rules;
  /** Whether the plate has a mark already, and so no room for another. */
  marked: boolean;
}

function words({ seat, game, rules }: Props): string | null {
  const place = (game.out?.indexOf(seat) ?? -1) + 1;
  if (!place) return seat !== you.value && sameSide(rules, seat, you.value) ? t("Partner") : null;
  return rules.scoring === "places"
    ? t("Place {place}", { place })
    : t("Out", { context: "of the game" });
}

export function Standing(props: Props) {
  const mark = !props.marked && words(props);
  return (
    <>
      {props.rules.partners && <SideSign seat={props.seat} named />}
      {mark && <b class="mark">{mark}</b>}
    </>
  );
}
