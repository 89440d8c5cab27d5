import { t } from "../../platform/language/words";
import { wordedBy } from "../../platform/profile/causes";

export const inCircleWords = wordedBy({
  no_circle: t("There is no such circle. Ask for the link again."),
  circle_name: t("Give the circle a name."),
  circle_removed: t("You were removed from this circle."),
  circle_full: t("This circle is full: it holds 100 people."),
  circles: t("You are in 20 circles already. Leave one first."),
  circle_owner: t("Only the circle’s owner can remove somebody."),
  circle_member: t("That person has already left."),
});
