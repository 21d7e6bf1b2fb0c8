import type { Listing } from "../engine/bridge";

/** Contents in base64 by name, as the bridge takes them. */
export type Files = Record<string, string>;

/** A table has nothing but a title. */
export type Listed = Pick<Listing, "title"> & Partial<Listing>;

export interface Content {
  /** What games use. A file keeps its own bytes until it is edited. */
  files: Files;
  /** Files that no game uses yet, since they have a fault or are not checked. */
  draft: Files;
  /** Of a table: the card editor's work that is not declared ready. */
  cards?: { cards: unknown[] } | undefined;
  /** Of a table: its owner has declared these `files` ready, and so vouched for each card. */
  vouched?: boolean | undefined;
}

/** A ruleset, a house rule or a table of the user's. An empty one only keeps its id from being used again. */
export interface Thing extends Content {
  /** `GAME`, `GAME/variants/ID` or `GAME/own-tables/ID`. Its files' names begin with it. It never changes. */
  key: string;
  /** It tells apart things that got one id on two devices. 0 is before the app kept it. */
  born: number;
  revision: string;
  /** The revision at which `files` last changed. */
  edition: string;
  /** What the engine last said of it. That holds for as long as `basis` does; see `basisOf`. */
  listing?: (Listed & { basis: string }) | undefined;
}

export type Things = ReadonlyMap<string, Thing>;

export const NOTHING: Content = { files: {}, draft: {}, cards: undefined, vouched: undefined };
const INNER = /^([^/]+\/variants\/[^/]+?)(?:\.ya?ml$|\/)|^([^/]+\/own-tables\/[^/]+)\.(?:csv|xlsx)$/i;
const YAML = /\.ya?ml$/i;

/** The thing that a file is stored with. */
export function keyOf(file: string): string {
  const [, variant, table] = INNER.exec(file) ?? [];
  return variant ?? table ?? (file.includes("/") ? file.replace(/\/.*/s, "") : file.replace(YAML, ""));
}

export const idOf = (key: string) => key.replace(/^.*\//, "");
export const isEmpty = ({ files, draft, cards }: Content) => !cards && Object.keys({ ...files, ...draft }).length === 0;
export const hasDraft = ({ draft }: Content) => Object.keys(draft).length > 0;

/** Until the engine has said, both go by where it lies. */
export const gameOf = ({ key, listing }: Thing) => listing?.game ?? key.replace(/\/.*/, "");
export function kindOf({ key, listing }: Thing): Listing["kind"] | "table" {
  if (key.includes("/own-tables/")) return "table";
  return listing?.kind ?? (key.includes("/") ? "variant" : "ruleset");
}

/** The file of the rules themselves among these, or the table's. */
export function mainIn(files: Files, key: string): string | undefined {
  return Object.keys(files).find((name) => name.replace(/\.\w+$/, "") === key);
}

export const isInUse = (thing: Thing) => mainIn(thing.files, thing.key) !== undefined;
export const isPlayable = (thing: Thing) => isInUse(thing) && !thing.listing?.fault;

/** In the order in which they were made. */
export function ownThings(things: Things | undefined, kind?: ReturnType<typeof kindOf>, game?: string): Thing[] {
  return [...(things?.values() ?? [])]
    .filter((each) => !isEmpty(each) && (!kind || kindOf(each) === kind) && (!game || gameOf(each) === game))
    .sort((first, second) => first.born - second.born || first.key.localeCompare(second.key));
}

/** A game's house rules. Its variant for unattended play is none. */
export function houseRulesOf(things: Things | undefined, game: string): Thing[] {
  const standIns = things?.get(game)?.listing?.entry?.stand_ins;
  return ownThings(things, "variant", game).filter(({ key }) => idOf(key) !== standIns);
}

export function titleOf(thing: Thing): string {
  return thing.listing?.title ?? (kindOf(thing) === "table" ? idOf(thing.key).replaceAll("_", " ") : idOf(thing.key));
}

/** Gives each name as it is, or with a number if it has given that one before. */
export function distinctNames(taken: string[] = []): (name: string) => string {
  const given = new Set(taken);
  return (name) => {
    let distinct = name;
    for (let number = 2; given.has(distinct); number++) distinct = `${name} (${number})`;
    given.add(distinct);
    return distinct;
  };
}
