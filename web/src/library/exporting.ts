import type { RulesChoice } from "../engine/bridge";
import { handOver } from "../sharing/hand-over";
import { fromBase64 } from "../storage/bytes";
import { fromFirstLayout } from "./first-layout";
import { type Files, idOf, isCardWork, isFiles, isObject, isTime, keyOf, kindOf, newThing, type Thing } from "./things";
import { type Aside, newAside, REASONS } from "./writing";

export const MARK = "automa_backup";
const FORMAT = 2;

export interface SavedGame {
  save: string;
  rules: RulesChoice | null;
  began: number;
  played: number;
}

/** `choices` is what is remembered: the preferences, and each game's last set-up. */
export interface Backup {
  things: Thing[];
  aside: Aside[];
  choices: Record<string, Record<string, unknown>>;
  games: SavedGame[];
}

class Damaged extends Error {}

function expect(isSo: unknown): asserts isSo {
  if (!isSo) throw new Damaged();
}

function listOf<Item>(list: unknown, read: (item: Record<string, unknown>) => Item): Item[] {
  expect(Array.isArray(list) && list.every(isObject));
  return list.map(read);
}

function readGame({ save, rules, began, played }: Record<string, unknown>): SavedGame {
  expect(typeof save === "string" && isTime(began) && isTime(played));
  expect(rules === null || (isObject(rules) && typeof rules.game === "string"));
  return { save, rules: rules as RulesChoice | null, began, played };
}

/** Only the words, to list it by until this app's engine has checked it. */
function readListing(listing: unknown): Thing["listing"] {
  if (!isObject(listing)) return undefined;
  const { kind, game, title, about, builds_on } = listing;
  expect(typeof title === "string");
  if (kind === undefined) return { title, basis: "" };
  expect(kind === "ruleset" || kind === "variant");
  expect(typeof game === "string" && typeof about === "string" && typeof builds_on === "string");
  return { kind, game, title, about, builds_on, entry: null, fault: "", basis: "" };
}

function readThing({ key, born, files, draft, cards, vouched, listing }: Record<string, unknown>): Thing {
  expect(typeof key === "string" && isTime(born) && isFiles(files) && isFiles(draft));
  expect(Object.keys({ ...files, ...draft }).every((name) => keyOf(name) === key));
  const thing = { ...newThing(key, born), files, draft, vouched: vouched === true, listing: readListing(listing) };
  expect(cards === undefined || (isCardWork(cards) && kindOf(thing) === "table"));
  return { ...thing, cards };
}

function readAside({ when, reason, things, save }: Record<string, unknown>): Aside {
  const known = REASONS.find((each) => each === reason);
  expect(known && isTime(when));
  const entry = newAside(known, listOf(things, readThing), when);
  if (save === undefined) return entry;
  expect(isObject(save) && typeof save.title === "string" && typeof save.text === "string");
  return { ...entry, save: { title: save.title, text: save.text } };
}

function readLibrary(all: Record<string, unknown>): Pick<Backup, "things" | "aside"> {
  if (all[MARK] === FORMAT) return { things: listOf(all.things, readThing), aside: listOf(all.aside, readAside) };
  expect(isFiles(all.files) && isObject(all.records));
  return fromFirstLayout(all.files, all.records);
}

export const backupText = (backup: Backup) => JSON.stringify({ [MARK]: FORMAT, ...backup });

export function parseBackup(text: string): Backup | "newer" | "damaged" {
  try {
    const all: unknown = JSON.parse(text);
    expect(isObject(all) && typeof all[MARK] === "number");
    if (all[MARK] > FORMAT) return "newer";
    expect(isObject(all.choices) && Object.values(all.choices).every(isObject));
    const library = readLibrary(all);
    expect(new Set(library.things.map(({ key }) => key)).size === library.things.length);
    return { ...library, choices: all.choices as Backup["choices"], games: listOf(all.games, readGame) };
  } catch (problem) {
    if (problem instanceof Damaged || problem instanceof SyntaxError) return "damaged";
    throw problem;
  }
}

/** One file as it is, or several as a zip of their folder. */
export const fileName = (id: string, names: string[]) => (names.length === 1 ? idOf(names[0] ?? "") : `${id}.zip`);

export async function downloadFiles(id: string, files: Files): Promise<void> {
  const entries = Object.entries(files).map(([name, content]) => [name, fromBase64(content)] as const);
  const name = fileName(id, Object.keys(files));
  if (entries.length === 1 && entries[0]) return handOver(name, entries[0][1]);
  const { zipSync } = await import("fflate");
  handOver(name, zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>);
}

/** As they were last edited, drafts included. It needs no engine, so unfinished cards leave as a small backup. */
export async function exportThings(things: Thing[]): Promise<void> {
  const id = idOf(things[0]?.key ?? "");
  if (things.some(({ cards }) => cards)) {
    return handOver(`${id}.json`, backupText({ things, aside: [], choices: {}, games: [] }));
  }
  const files: Files = Object.assign({}, ...things.flatMap(({ files, draft }) => [files, draft]));
  // A table's name tells the door which game it is for.
  const named = Object.entries(files).map(([name, content]) => [name.replace("/own-tables/", "-"), content]);
  await downloadFiles(id, things.length === 1 ? Object.fromEntries(named) : files);
}
