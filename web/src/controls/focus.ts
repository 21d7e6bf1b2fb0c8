import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const NEXT = [
  ".pick-group:not([data-filled]) .pick:enabled",
  ".primary:enabled",
  ".answer button:enabled",
  "button:enabled",
];

/** When the control that has the focus is replaced, the focus goes to the next thing to do there, and is not lost. */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    let focused: Element | null = null;
    const note = () => {
      focused = element.contains(document.activeElement) ? document.activeElement : null;
    };
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected || document.activeElement !== document.body) return;
      const next = NEXT.map((selector) => element.querySelector<HTMLElement>(selector)).find(Boolean);
      next?.focus({ preventScroll: true });
    });
    observer.observe(element, { childList: true, subtree: true });
    document.addEventListener("focusin", note);
    return () => {
      observer.disconnect();
      document.removeEventListener("focusin", note);
    };
  }, [root]);
}
