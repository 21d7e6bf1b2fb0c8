import { hasParts, partsOf, present, same } from "../../../controls/draft";
import type { Correction, Json, TypeView } from "../../../engine/bridge";

type Path = Correction["path"];

/** For each number that was edited, by its path: whether that was with plus and minus alone. */
export type Steps = Map<string, boolean>;

/** Takes note of one edit. Once a total has been entered, further taps only adjust that total. */
export function noteEdit(steps: Steps, edit: Correction[], isStep: boolean): void {
  for (const { path } of edit) steps.set(path.join(), isStep && steps.get(path.join()) !== false);
}

/**
 * The smallest corrections that make `old` into `now`, so that the log says what changed and hidden fields stay.
 * What was stepped is a change, which still adds up when an earlier line is mended. `sorted` is of the outermost list.
 */
export function correctionsFor(
  path: Path,
  maybe: TypeView,
  old: Json,
  now: Json,
  steps: Steps = new Map(),
  sorted = false,
): Correction[] {
  if (same(old, now)) return [];
  const type = present(maybe);
  if (typeof old === "number" && typeof now === "number" && steps.get(path.join())) {
    return [{ path, sign: now > old ? "+" : "-", value: Math.abs(now - old) }];
  }
  if (old !== null && now !== null && hasParts(type)) {
    const part = (whole: Json, key: string, at: number) =>
      (Array.isArray(whole) ? whole[at] : (whole as Record<string, Json>)[key]) ?? null;
    return partsOf(type).flatMap(({ key, type }, at) =>
      correctionsFor([...path, key], type, part(old, key, at), part(now, key, at), steps),
    );
  }
  const isList = type.kind === "list" && Array.isArray(old) && Array.isArray(now);
  const inList = isList && (inPlace(path, type.item, old, now, steps, sorted) ?? byItems(path, old, now));
  return inList || [{ path, sign: "=", value: now }];
}

/** Items that were changed where they lie, and then those that were added. */
function inPlace(path: Path, item: TypeView, old: Json[], now: Json[], steps: Steps, sorted: boolean) {
  if (now.length < old.length) return null;
  const within = old.flatMap((each, at) => correctionsFor([...path, at + 1], item, each, now[at] ?? null, steps));
  const added: Correction[] = now.length > old.length ? [{ path, sign: "+", value: now.slice(old.length) }] : [];
  // In a sorted list the item may move after each correction, so its place holds for just one.
  const isSure = within.length <= 1 || (!sorted && within.every(({ path }) => steps.has(path.join())));
  return isSure ? [...within, ...added] : null;
}

function byItems(path: Path, old: Json[], now: Json[]): Correction[] | null {
  const added = [...now];
  const removed = old.filter((each) => !takeOut(added, each));
  const kept = [...old];
  for (const each of removed) takeOut(kept, each);
  if (!same([...kept, ...added], now)) return null;
  const both: Correction[] = [
    { path, sign: "-", value: removed },
    { path, sign: "+", value: added },
  ];
  return both.filter(({ value }) => (value as Json[]).length > 0);
}

function takeOut(list: Json[], item: Json): boolean {
  const at = list.findIndex((each) => same(each, item));
  if (at >= 0) list.splice(at, 1);
  return at >= 0;
}

const ANY_NUMBER: TypeView = { kind: "number", min: -1e9, max: 1e9, usual: [], shape: null };

/** The type of a correction's value, and what its place is called below the piece of state. */
export function operandOf(whole: TypeView, { path, sign }: Correction): { type: TypeView; labels: string[] } | null {
  let type = whole;
  const labels: string[] = [];
  for (const step of path.slice(1)) {
    const above = present(type);
    const parts = above.kind === "record" || above.kind === "map" ? partsOf(above) : [];
    const part =
      above.kind === "list" ? { type: above.item, label: String(step) } : parts.find(({ key }) => key === step);
    if (!part) return null;
    type = part.type;
    labels.push(part.label);
  }
  const changed = present(type);
  if (sign === "=") return { type, labels };
  return { type: changed.kind === "list" ? { ...changed, size: null } : ANY_NUMBER, labels };
}
