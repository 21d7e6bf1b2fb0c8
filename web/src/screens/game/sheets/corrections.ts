import { hasParts, partsOf, present, same } from "../../../controls/draft";
import type { Correction, Json, TypeView } from "../../../engine/bridge";

type Path = Correction["path"];

/** The smallest corrections that make `old` into `now`, so that the log says what changed and hidden fields stay. */
export function correctionsFor(path: Path, maybe: TypeView, old: Json, now: Json): Correction[] {
  if (same(old, now)) return [];
  const type = present(maybe);
  if (old !== null && now !== null && hasParts(type)) {
    const part = (whole: Json, key: string, at: number) =>
      (Array.isArray(whole) ? whole[at] : (whole as Record<string, Json>)[key]) ?? null;
    return partsOf(type).flatMap(({ key, type }, at) =>
      correctionsFor([...path, key], type, part(old, key, at), part(now, key, at)),
    );
  }
  const inList = type.kind === "list" && Array.isArray(old) && Array.isArray(now) && ofList(path, type.item, old, now);
  return inList || [{ path, sign: "=", value: now }];
}

function ofList(path: Path, item: TypeView, old: Json[], now: Json[]): Correction[] | null {
  const changed = old.flatMap((each, at) => (same(each, now[at]) ? [] : [at]));
  const [only] = changed;
  if (old.length === now.length && changed.length === 1 && only !== undefined) {
    // In a sorted list the item may move after each correction, so its place holds for just one.
    const within = correctionsFor([...path, only + 1], item, old[only] ?? null, now[only] ?? null);
    if (within.length === 1) return within;
  }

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
