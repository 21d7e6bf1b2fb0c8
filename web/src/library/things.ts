import type { Listing } from "../engine/bridge";
import { language } from "../i18n/i18n";
import { randomId } from "../storage/bytes";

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

/** A script's name changes with its content, and this one's with any change to the engine. */
const BUILD = import.meta.url;

export const newThing = (key: string, born = Date.now()): Thing => ({
  ...NOTHING,
  key,
  born,
  revision: "",
  edition: "",
});

/** The end of a new id. Everyone's first house rule has the same name, and a friend's must not pass for one's own. */
export const newMark = () => randomId(4);

/** Files by the thing that they are stored with. */
export function byKey(files: Files): Map<string, Files> {
  const groups = new Map<string, Files>();
  for (const [name, content] of Object.entries(files)) {
    groups.set(keyOf(name), { ...groups.get(keyOf(name)), [name]: content });
  }
  return groups;
}

export function without(files: Files, names: string[]): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => !names.includes(name)));
}

/** Whether nothing of `part` is lost as long as `whole` is there. */
export function holds(whole: Content | undefined, part: Content): boolean {
  if (!whole) return isEmpty(part);
  const has = ([name, content]: [string, string]) => whole.files[name] === content || whole.draft[name] === content;
  const cards = new Set(whole.cards?.cards.map((card) => JSON.stringify(card)));
  const hasCards = !part.cards || part.cards.cards.every((card) => cards.has(JSON.stringify(card)));
  return hasCards && [...Object.entries(part.files), ...Object.entries(part.draft)].every(has);
}

/** The user's own rules that it builds on, the nearest first. */
export function ancestorsOf(thing: Thing, things: Things): Thing[] {
  const line = [thing];
  for (const { listing } of line) {
    const id = listing?.builds_on;
    const parent = id && (things.get(`${gameOf(thing)}/variants/${id}`) ?? things.get(id));
    if (parent && !line.some(({ key }) => key === parent.key)) line.push(parent);
  }
  const game = things.get(gameOf(thing));
  return [...line, ...(game && !line.some(({ key }) => key === game.key) ? [game] : [])].slice(1);
}

/** All that a check of it depends on. */
export function basisOf(thing: Thing, things: Things): string {
  const line = [thing, ...ancestorsOf(thing, things)];
  return [BUILD, language.value, ...line.map(({ key, edition }) => `${idOf(key)} ${edition}`)].join(" ");
}

// A backup may hold anything, so nothing in it is taken on trust.

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isBase64 = (text: unknown) =>
  typeof text === "string" && text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);
export const isFiles = (files: unknown): files is Files => isObject(files) && Object.values(files).every(isBase64);
export const isTime = (time: unknown): time is number => typeof time === "number" && time >= 0 && time < 1e15;

function isCard(card: unknown): boolean {
  if (!isObject(card) || !isObject(card.values) || !isObject(card.unread)) return false;
  const areTexts = Object.values(card.unread).every((text) => typeof text === "string");
  return Number.isInteger(card.id) && typeof card.borrowed === "boolean" && areTexts;
}

export function isCardWork(work: unknown): work is NonNullable<Content["cards"]> {
  if (!isObject(work) || !Array.isArray(work.cards) || !Array.isArray(work.notes)) return false;
  return work.cards.every(isCard) && work.notes.every(isObject);
}
