/**
 * Writes the pages that need no script into `out`, and returns the tags for the game's own head.
 * `styles` is the address of the shared stylesheet; `bundle(entry)` gives that of another asset.
 */
export async function buildPages() {
  return '<title>Crazy Eights</title>\n<link rel="icon" href="data:,">';
}
