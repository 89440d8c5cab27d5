import type { Level } from "../types";

export const LEVEL_ORDER = ["easy", "normal", "medium", "hard", "crazy", "expert"] as const;

export const LEVELS: Record<Level, { name: string; line: string }> = {
  easy: { name: "Easy", line: "Plays any card that fits, eights included." },
  normal: { name: "Normal", line: "Saves its eights, but slips now and then." },
  medium: { name: "Medium", line: "Sheds high cards first, and eights last." },
  hard: { name: "Hard", line: "Remembers what you could not follow." },
  crazy: { name: "Crazy", line: "Also counts every card it has seen." },
  expert: { name: "Expert", line: "Learned by playing, and thinks ahead." },
};
