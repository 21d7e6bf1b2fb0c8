import { options } from "preact";

const isFont = (node: Node) => node.nodeName === "FONT";

/**
 * A browser that translates the page swaps its text nodes for `font` elements, and Preact would go on writing to the
 * nodes that are gone. So they are put back before anything is drawn, and the browser then translates afresh.
 */
export function bearWithTranslation(): void {
  const swaps: MutationRecord[] = [];
  const note = (records: MutationRecord[]) => {
    const translated = new Set(records.filter((each) => [...each.addedNodes].some(isFont)).map(({ target }) => target));
    for (const record of records) if (translated.has(record.target)) swaps.push(record);
  };
  const observer = new MutationObserver(note);
  const watch = () => observer.observe(document.body, { childList: true, subtree: true });
  watch();
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      note(observer.takeRecords());
      observer.disconnect();
      for (const { target, addedNodes, removedNodes, nextSibling } of swaps.splice(0).reverse()) {
        for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
        for (const node of removedNodes)
          target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
      }
      try {
        draw();
      } finally {
        watch();
      }
    });
}
