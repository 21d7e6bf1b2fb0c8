import type { ComponentType } from "preact";
import type {
  Json,
  LookView,
  MapType,
  OfferedValue,
  RecordType,
  SuggestionsView,
  TypeView,
  ValueView,
} from "../engine/bridge";

/** A value that may still have holes. A map is always an object here. */
export type Draft = undefined | null | boolean | number | string | Draft[] | { [key: string]: Draft };
export type Parts = Record<string, Draft>;

export interface Part {
  key: string;
  label: string;
  look: LookView;
  type: TypeView;
}

export function partsOf(type: RecordType | MapType): Part[] {
  if (type.kind === "map")
    return type.keys.map(({ value, label, look }) => ({ key: value, label, look, type: type.item }));
  return type.fields.map(({ name, label, look, type }) => ({ key: name, label, look, type }));
}

/** A table's row has fields too, but is picked whole. */
export const hasParts = (type: TypeView): type is RecordType | MapType =>
  type.kind === "map" || (type.kind === "record" && !type.rows);

export const present = (type: TypeView): TypeView => (type.kind === "maybe" ? present(type.item) : type);

export function same(one: Draft, other: Draft): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => same((one as Parts)[key], (other as Parts)[key]));
}

/** Beside a field that must be given, a yes or no is a mark that starts unset, and a maybe starts as none. */
export function isOptional(whole: RecordType | MapType, part: Part): boolean {
  const slight = (type: TypeView) => type.kind === "maybe" || type.kind === "yes_or_no";
  return whole.kind === "record" && slight(part.type) && !whole.fields.every((field) => slight(field.type));
}

export function blank(type: TypeView): Draft {
  if (type.kind === "list") return [];
  if (!hasParts(type)) return undefined;
  const start = (part: Part) => {
    if (!isOptional(type, part)) return blank(part.type);
    return part.type.kind === "maybe" ? null : false;
  };
  return Object.fromEntries(partsOf(type).map((part) => [part.key, start(part)]));
}

/** A list that lies face down comes without its items. */
export const isSealed = (type: TypeView, draft: Draft) =>
  type.kind === "list" && draft !== undefined && !Array.isArray(draft);

export function toDraft(type: TypeView, value: Json | undefined): Draft {
  if (value === undefined) return blank(type);
  if (type.kind === "maybe") return value === null ? null : toDraft(type.item, value);
  if (type.kind === "list" && Array.isArray(value)) return value.map((item) => toDraft(type.item, item));
  if (value === null) return blank(type);
  if (!hasParts(type)) return value;
  const given = (key: string, at: number) => (Array.isArray(value) ? value[at] : (value as Record<string, Json>)[key]);
  const start = blank(type) as Parts;
  const entries = partsOf(type).map(({ key, type }, at) => {
    const part = given(key, at);
    return [key, part === undefined ? start[key] : toDraft(type, part)];
  });
  return Object.fromEntries(entries);
}

/** The items of a list, less a last one that has only been begun. */
function itemsOf(item: TypeView, draft: Draft[]): Draft[] {
  return draft.length > 0 && !isWhole(item, draft.at(-1)) ? draft.slice(0, -1) : draft;
}

export function isWhole(type: TypeView, draft: Draft, sizes?: number[] | null): boolean {
  if (draft === undefined) return false;
  if (type.kind === "maybe") return draft === null || isWhole(type.item, draft, sizes);
  if (type.kind === "number") return typeof draft === "number" && draft >= type.min && draft <= type.max;
  if (type.kind === "list" && Array.isArray(draft)) {
    const items = itemsOf(type.item, draft);
    const lengths = type.size ? [type.size] : sizes;
    return (!lengths || lengths.includes(items.length)) && items.every((item) => isWhole(type.item, item));
  }
  return !hasParts(type) || partsOf(type).every((part) => isWhole(part.type, (draft as Parts)[part.key]));
}

/** Of a whole draft. */
export function toValue(type: TypeView, draft: Draft): Json {
  if (draft === null || draft === undefined) return null;
  if (type.kind === "maybe") return toValue(type.item, draft);
  if (type.kind === "list" && Array.isArray(draft)) {
    return itemsOf(type.item, draft).map((item) => toValue(type.item, item));
  }
  if (!hasParts(type)) return draft as Json;
  const entries = partsOf(type).map((part) => [part.key, toValue(part.type, (draft as Parts)[part.key])] as const);
  return type.kind === "map" && type.as_list ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

export interface Words {
  yes: string;
  no: string;
  none: string;
}

const HOLE: ValueView = { kind: "none", text: "" };

/** How to draw a value that the engine has not seen yet. A hole has no text. */
export function shownOf(type: TypeView, draft: Draft, words: Words): ValueView {
  if (draft === undefined) return HOLE;
  if (draft === null) return { kind: "none", text: words.none };
  const shape = "shape" in type && type.shape ? { shape: type.shape } : {};
  switch (type.kind) {
    case "maybe":
      return shownOf(type.item, draft, words);
    case "number":
      return { kind: "number", text: String(draft), value: Number(draft), ...shape };
    case "yes_or_no":
      return { kind: "yes_or_no", text: draft ? words.yes : words.no, value: Boolean(draft) };
    case "text":
      return { kind: "text", text: String(draft) };
    case "choice": {
      const option = type.options.find(({ value }) => same(value, draft));
      return { kind: "choice", text: option?.label ?? String(draft), look: option?.look ?? {}, ...shape };
    }
    case "list": {
      if (!Array.isArray(draft)) return { kind: "face_down", text: "…" };
      const items = draft.map((item) => shownOf(type.item, item, words)).filter((item) => item.text);
      const parts = items.map((value, at) => ({ key: at + 1, label: String(at + 1), look: {}, value }));
      return { kind: "list", text: items.map((item) => item.text).join(", "), parts };
    }
    default:
      return { ...shownParts(type, draft as Parts, words), ...shape };
  }
}

function shownParts(type: RecordType | MapType, draft: Parts, words: Words): ValueView {
  const row = type.kind === "record" && type.rows?.find(({ value }) => same(value, draft));
  if (row) return row.shown;
  const parts = partsOf(type)
    .map(({ key, label, look, type }) => ({ key, label, look, value: shownOf(type, draft[key], words) }))
    .filter(({ value }) => value.text);
  if (type.kind === "map") {
    return { kind: "map", text: parts.map(({ label, value }) => `${label} ${value.text}`).join(", "), parts };
  }
  const told = parts.filter(({ value }) => value.kind !== "none" && value.value !== false);
  const text = told.map(({ label, value }) => (value.value === true ? label : value.text)).join(" ");
  const colour = parts.find(({ value }) => value.look?.colour)?.value.look?.colour;
  const look = colour ? { colour } : {};
  return { kind: "record", text: text || (isWhole(type, draft) ? words.none : ""), parts, look };
}

const MOST_IN_A_GRID = 48;
const MOST_WHOLE_RECORDS = 12;
const range = (low: number, high: number) => Array.from({ length: high - low + 1 }, (_, at) => low + at);

function mostPicks(type: TypeView): number {
  if (type.kind === "number") return MOST_IN_A_GRID;
  return hasParts(type) ? MOST_WHOLE_RECORDS : Number.POSITIVE_INFINITY;
}

/** What one field may be, if the whole must be one of `allowed` and keep the fields that are given already. */
export function allowedFor(key: string, allowed: OfferedValue[], given: Parts): OfferedValue[] {
  const agrees = ({ value }: OfferedValue) =>
    Object.entries(given).every(
      ([name, part]) => name === key || part === undefined || same(part, (value as Parts)[name]),
    );
  const found: OfferedValue[] = [];
  for (const { value, shown } of allowed.some(agrees) ? allowed.filter(agrees) : allowed) {
    const own = (value as Record<string, Json>)[key] ?? null;
    const part = shown.parts?.find((each) => each.key === key);
    if (part && !found.some((each) => same(each.value, own))) found.push({ value: own, shown: part.value });
  }
  return found;
}

/** All that one tap can give, or null if the type takes more than that. */
export function picksOf(type: TypeView, allowed?: OfferedValue[] | null): Json[] | null {
  if (allowed && allowed.length <= mostPicks(type)) return allowed.map(({ value }) => value);
  if (type.kind === "yes_or_no") return [true, false];
  if (type.kind === "choice") return type.options.map(({ value }) => value);
  if (type.kind === "record") return type.rows?.map(({ value }) => value) ?? null;
  if (type.kind === "number" && type.max - type.min < MOST_IN_A_GRID) return range(type.min, type.max);
  return null;
}

/** Roughly how many rows of buttons its control takes on a phone. */
export function heightOf(type: TypeView, allowed?: OfferedValue[] | null): number {
  if (type.kind === "maybe") return heightOf(type.item, allowed);
  if (type.kind === "list") return 1 + heightOf(type.item, allowed);
  if (type.kind === "text" || (type.kind === "number" && type.usual.length > 0 && !allowed)) return 1;
  const picks = picksOf(type, type.kind === "map" ? null : allowed);
  if (picks) return Math.ceil(picks.length / (type.kind === "number" ? 7 : 5));
  if (!hasParts(type)) return 3;
  const heights = partsOf(type).map((part) => (isOptional(type, part) ? 0 : heightOf(part.type)));
  return heights.reduce((sum, height) => sum + height, 0);
}

export interface ControlProps<Type = TypeView> {
  type: Type;
  draft: Draft;
  /** `finished` says that nothing more is to be given here, so that whoever holds the control can go on. */
  onDraft(draft: Draft, finished: boolean): void;
  /** What it is called for a screen reader. */
  label: string;
  /** The values that may be given: of the control itself or, in a list or a map, of each item. */
  allowed?: OfferedValue[] | null | undefined;
  sizes?: number[] | null | undefined;
  /** Likely values, of the control itself or of a record's fields. */
  suggestions?: SuggestionsView[] | undefined;
  /** It changes a value that is there, at leisure. Otherwise it takes a new one in the fewest taps. */
  editing?: boolean | undefined;
  /** Whoever holds it has a button that ends the input. */
  outermost?: boolean | undefined;
  /** Values that cannot be picked, since a list holds them as often as it may. */
  spent?: Draft[] | undefined;
  /** A value that has a button of its own elsewhere. */
  omit?: Draft;
  /** What a number, or each of the lists within a list, is called. */
  caption?: string;
}

/** A list or a record draws its parts with `Inner`, the control for any type. */
export type HolderProps<Type> = ControlProps<Type> & { Inner: ComponentType<ControlProps> };
