// A browser that translates the page swaps its text nodes for <font> elements. Preact would go on
// writing to the nodes that were taken out, and the page would freeze on old words.
//
// So each such node is put back, empty, beside its translation. When Preact next touches that
// element, the translation is dropped and the words return, for the browser to translate afresh.

const isFont = (node: Node) => node.nodeName === "FONT";

/** By translated element: the words of the text nodes that were emptied. */
const setAside = new WeakMap<Node, Map<Text, string>>();

function keepPlaces(element: Node, changes: MutationRecord[]): void {
  const words = setAside.get(element) ?? new Map<Text, string>();
  // Backwards, so that each node's neighbour is in place before it.
  for (const { removedNodes, nextSibling } of changes.toReversed()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode) continue;
      if (!words.has(node)) words.set(node, node.data);
      node.data = "";
      element.insertBefore(node, nextSibling?.parentNode === element ? nextSibling : null);
    }
  }
  setAside.set(element, words);
}

function dropTranslation(element: Node, changes: MutationRecord[]): void {
  const words = setAside.get(element);
  if (!words) return;
  setAside.delete(element);
  for (const font of [...element.childNodes].filter(isFont)) font.remove();
  for (const [node, text] of words) {
    if (!node.data && !changes.some(({ target }) => target === node)) node.data = text;
  }
}

export function followPageTranslation(root: Node): void {
  const observer = new MutationObserver((records) => {
    const byElement = new Map<Node | null, MutationRecord[]>();
    for (const record of records) {
      const element = record.type === "childList" ? record.target : record.target.parentNode;
      byElement.set(element, [...(byElement.get(element) ?? []), record]);
    }
    for (const [element, changes] of byElement) {
      if (!element || isFont(element)) continue;
      const translated = changes.some(({ addedNodes }) => [...addedNodes].some(isFont));
      (translated ? keepPlaces : dropTranslation)(element, changes);
    }
    // These changes were ours.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
