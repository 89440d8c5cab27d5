import * as v from "valibot";
import { setup } from "../../platform/device/setup";
import { stored } from "../../platform/device/stored";
import { t } from "../../platform/language/words";
import type { Settings } from "../../protocol";
import { openRoom } from "../../room/open";
import type { Card } from "../../types";

export interface Lesson {
  id: NonNullable<Settings["lesson"]>;
  name: string;
  about: string;
  /** Two cards that stand for it. */
  emblem: Card[];
  /** What to remember afterwards. */
  morals: string[];
}

export const LESSONS: Lesson[] = [
  {
    id: "matching",
    name: t("Matching"),
    about: t("Follow the suit or the rank."),
    emblem: ["7H", "KH"],
    morals: [
      t("Play one card a turn, of the same suit or the same rank as the pile."),
      t("Empty your hand first, and you win the round."),
    ],
  },
  {
    id: "eights",
    name: t("The wild eight"),
    about: t("Play it on anything, and name a suit."),
    emblem: ["8C", "8D"],
    morals: [
      t("An eight goes on anything. Name the suit you hold most of."),
      t(
        "Save it for when you are stuck, but not for ever: left in your hand, it gives away 50 points.",
      ),
    ],
  },
  {
    id: "drawing",
    name: t("Drawing"),
    about: t("What to do when nothing fits."),
    emblem: ["5C", "3H"],
    morals: [
      t("When nothing fits, draw, and play the first card that does."),
      t("After three draws with no luck, your turn passes."),
    ],
  },
];

export const placeOf = (id: Settings["lesson"] | undefined): number =>
  LESSONS.findIndex((lesson) => lesson.id === id);

/** The lessons finished on this device. */
export const finished = stored<string[]>("lessons", v.array(v.string()), []);

const SLOWEST_MS = 3000;

export function startLesson({ id }: Lesson, { replace = false } = {}): Promise<void> {
  // The bot takes twice its usual time, which leaves enough to read the coach.
  const bot_delay_ms = Math.min(SLOWEST_MS, 2 * setup.value.botDelayMs);
  return openRoom({ lesson: id, bot_delay_ms }, { replace });
}
