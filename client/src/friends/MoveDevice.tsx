/** A section of the settings. */
export function MoveDevice() {
  return null;
}
