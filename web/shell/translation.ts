import { options, type VNode } from "preact";

/** For each element, the text nodes that the translator removed from it, the latest first. */
const taken = new WeakMap<Node, { text: Text; next: Node | null }[]>();
const formerParents = new WeakMap<Node, Element>();

/**
 * Keeps the page working under browser translation. The translator replaces each text node with a
 * `<font>` element, while Preact keeps updating the removed nodes. So whenever such a node changes
 * or a sibling is unmounted, this puts the original nodes back, and the browser translates them
 * again.
 */
export function surviveTranslation(): void {
  const observer = new MutationObserver((records) => {
    for (const { type, target, removedNodes, nextSibling } of records) {
      if (type === "characterData") restoreTextAround(target);
      for (const text of removedNodes) {
        const parent = target as Element;
        if (!(text instanceof Text) || !parent.querySelector(":scope > font")) continue;
        taken.set(parent, [{ text, next: nextSibling }, ...(taken.get(parent) ?? [])]);
        formerParents.set(text, parent);
        observer.observe(text, { characterData: true });
      }
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });

  const { unmount } = options;
  options.unmount = (vnode: VNode & { __e?: Node }) => {
    // `__e` is the DOM node. Preact keeps this name stable for add-ons.
    if (vnode.__e) restoreTextAround(vnode.__e);
    unmount?.(vnode);
  };
}

function restoreTextAround(node: Node): void {
  const parent = node.parentElement ?? formerParents.get(node);
  const texts = parent && taken.get(parent);
  if (!texts) return;
  taken.delete(parent);
  for (const { text, next } of texts) {
    parent.insertBefore(text, next?.parentNode === parent ? next : null);
  }
  for (const font of parent.querySelectorAll(":scope > font")) font.remove();
}
