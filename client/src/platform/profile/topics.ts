/** What is stored under these names belongs to the person, and is the same on all their devices. */
export const TOPICS = [
  "name",
  "face",
  "preferences",
  "setup",
  "saved-rules",
  "lessons",
  "puzzles",
  "mute-reactions",
  "declined",
];
