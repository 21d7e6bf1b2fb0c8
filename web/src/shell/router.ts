import { parseAddress } from "./address";
import { Store } from "./store";
import { shieldLastTap } from "./taps";

/**
 * `depth` counts the app's own screens behind this entry of the history. An open sheet has an entry of its own, so that
 * Back closes it. Leaving an entry takes time and would race with `go`, so a closed sheet's entry stays, to be reused,
 * replaced or skipped.
 */
interface Entry {
  depth: number;
  sheet?: true;
}

export const route = new Store(parseAddress(location.hash));
const openSheets: (() => void)[] = [];
let entry: Entry = history.state ?? { depth: 0 };
let hash = location.hash;

function enter(next: Entry, replace: boolean, to = location.href): void {
  entry = next;
  if (replace) history.replaceState(next, "", to);
  else history.pushState(next, "", to);
}

function show(): void {
  hash = location.hash;
  route.set(parseAddress(hash));
}

export function go(to: string, { replace = false } = {}): void {
  shieldLastTap();
  const adds = !replace || entry.sheet;
  enter({ depth: entry.depth + (adds ? 1 : 0) }, replace || entry.sheet === true, to);
  show();
}

/** To the screen before this one or, where the visit began here, to `otherwise`. */
export function goBack(otherwise = "#/"): void {
  shieldLastTap();
  if (entry.depth > 0) history.back();
  else go(otherwise, { replace: true });
}

/** Until the returned function is called, Back calls `close` and does not leave the screen. */
export function closeOnBack(close: () => void): () => void {
  if (!entry.sheet) enter({ ...entry, sheet: true }, false);
  openSheets.push(close);
  return () => {
    if (openSheets.includes(close)) openSheets.splice(openSheets.indexOf(close), 1);
  };
}

function arrive(): void {
  const left = entry;
  if (history.state) entry = history.state;
  else enter({ depth: left.depth + 1 }, true);
  if (location.hash !== hash) show();
  else if (left.sheet && !entry.sheet) leaveSheet();
}

function leaveSheet(): void {
  const close = openSheets.pop();
  if (close) close();
  else history.back();
  if (openSheets.length > 0) enter({ ...entry, sheet: true }, false);
}

function followLink(event: MouseEvent): void {
  const to = event.target instanceof Element ? event.target.closest("a:not([target])")?.getAttribute("href") : null;
  const plain = !(event.defaultPrevented || event.button || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!to?.startsWith("#/") || !plain) return;
  event.preventDefault();
  go(to);
}

export function startRouter(): void {
  enter(entry, true);
  addEventListener("popstate", arrive);
  addEventListener("click", followLink);
}
