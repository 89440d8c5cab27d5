import { Avatar } from "../../parts/faces/Avatar";
import type { PEOPLE } from "../../parts/faces/people";
import { t } from "../../platform/language/words";
import { Gallery } from "./Gallery";
import "./settings.css";

const FACES: Record<keyof typeof PEOPLE | "", string> = {
  "": t("Your initial"),
  bun: t("Grey bun"),
  moustache: t("White moustache"),
  curls: t("Curls"),
  beard: t("Red beard"),
  scarf: t("Headscarf"),
  cap: t("Cap"),
  braids: t("Plaits"),
  sailor: t("Captain"),
  fringe: t("Fringe"),
  turban: t("Turban"),
  chef: t("Cook"),
  headphones: t("Headphones"),
};

interface Props {
  label: string;
  /** Its initial is one of the faces. */
  name: string;
  value: string;
  onChange: (face: string) => void;
}

export function FaceChoice({ name, ...props }: Props) {
  const draw = (face: string) => <Avatar player={{ name: name || "?", face }} />;
  return <Gallery names={FACES} draw={draw} {...props} />;
}
