import type { AidEntry, AidView } from "../engine/bridge";

/** Every entry in the order of reading, a block's head before its rows. */
const entriesOf = (aid: AidView): AidEntry[] =>
  aid.sections.flatMap(({ blocks }) => blocks).flatMap(({ head, entries }) => (head ? [head, ...entries] : entries));

/** The entries of the rules at these paths, in the paths' order. A rule with none shows in one that speaks for it. */
export function entriesAt(aid: AidView, paths: string[]): AidEntry[] {
  const entries = entriesOf(aid);
  const own = paths.flatMap((path) => entries.filter((entry) => entry.path === path));
  const spokenFor = paths
    .filter((path) => path.startsWith("actions.") && !own.some((entry) => entry.path === path))
    .flatMap((path) => entries.find((entry) => entry.covers.includes(path)) ?? []);
  return [...new Set([...own, ...spokenFor])];
}

/** A grid's rows by scenario: an entry with no label belongs to the one before. */
export function byLabel(entries: AidEntry[]): AidEntry[][] {
  const groups: AidEntry[][] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last && !entry.label) last.push(entry);
    else groups.push([entry]);
  }
  return groups;
}
