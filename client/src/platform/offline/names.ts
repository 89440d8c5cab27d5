/** Apart from shelf.ts, so that clearing the device need not load that. */
export const GAMES_DATABASE = "crazy-eights";
