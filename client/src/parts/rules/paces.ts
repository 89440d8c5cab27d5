/** How long a bot waits before it moves, in milliseconds. */
export const PACES = [
  { value: 1500, label: "Relaxed" },
  { value: 800, label: "Steady" },
  { value: 350, label: "Brisk" },
  { value: 0, label: "Instant" },
];
