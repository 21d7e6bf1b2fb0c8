import type { ImportedRules, RulesChoice } from "../engine/bridge";
import { call } from "../engine/engine";
import { Faults } from "../engine/errors";
import { unsavedGames } from "../games/games";
import { keepLanguage } from "../games/language";
import { language } from "../i18n/i18n";
import { LANGUAGES } from "../i18n/languages";
import { type Backup, backupText, MARK, parseBackup, type SavedGame } from "../library/exporting";
import { readLibrary, unsavedThings } from "../library/library";
import {
  ancestorsOf,
  gameOf,
  holds,
  isEmpty,
  isInUse,
  isObject,
  kindOf,
  mainIn,
  type Thing,
  without,
} from "../library/things";
import { type Aside, keep, newAside, readAside } from "../library/writing";
import { Refusal } from "../shell/error-text";
import { randomId } from "../storage/bytes";
import { asOneChange, listGames, readGame, type StoredGame, summaryOf, writeGame } from "../storage/games";
import { preferences } from "../storage/preferences";
import { handOver } from "./hand-over";
import { hasErrors, keepBoth } from "./keeping";
import { messages } from "./messages";

const CHOICE = "automa-";
/** Games that are under way together, so that one is stored while the engine has the next. */
const AT_ONCE = 10;

/** `setAside` counts what differs from the user's own, and `unopened` the damaged games. `refused` are files' names. */
export interface Restored {
  games: number;
  things: number;
  setAside: number;
  unopened: number;
  refused: string[];
}

function choices(): Backup["choices"] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(CHOICE));
    const entries = keys.map((key) => [key.slice(CHOICE.length), JSON.parse(localStorage.getItem(key) ?? "{}")]);
    return Object.fromEntries(entries.filter(([, value]) => isObject(value)));
  } catch {
    return {};
  }
}

/** It needs no engine, so that it works when nothing else does. What storage has refused is in it too. */
export async function downloadBackup(): Promise<void> {
  const games = new Map<string, SavedGame>();
  for (const { save, summary } of await storedSaves()) {
    games.set(summary.id, { save, rules: summary.rules, began: summary.began, played: summary.played });
  }
  for (const { id, save, state } of unsavedGames()) {
    games.set(id, { save, rules: state.value.rules, began: games.get(id)?.began ?? Date.now(), played: Date.now() });
  }
  const backup = {
    things: [...new Map([...(await readLibrary()), ...unsavedThings]).values()],
    aside: await readAside(),
    choices: choices(),
    games: [...games.values()],
  };
  handOver(`automa-backup-${new Date().toISOString().slice(0, 10)}.json`, backupText(backup));
}

export const isBackup = async (file: File) => (await file.slice(0, 100).text()).includes(`"${MARK}"`);

/** The door checks the files as it would an import's, and says what each thing is called and builds on. */
async function admitted(things: Thing[], refused: string[]): Promise<Thing[]> {
  const mainOf = ({ files, draft, key }: Thing) => mainIn({ ...draft, ...files }, key) ?? "";
  const files = Object.assign({}, ...things.flatMap(({ files, draft }) => [draft, files]));
  const mains = things.filter((thing) => kindOf(thing) !== "table").map(mainOf);
  const reply = await call("admit", { files, mains });
  refused.push(...reply.refused);
  return things.map((thing) => {
    const said = reply.listings[mainOf(thing)];
    const listing = thing.listing ?? (said && { ...said, basis: "" });
    return {
      ...thing,
      files: without(thing.files, reply.refused),
      draft: without(thing.draft, reply.refused),
      listing,
    };
  });
}

/** Another version of a thing is set aside. Another thing that got the same id comes in under a new one. */
async function restoreLibrary(backup: Backup): Promise<Pick<Restored, "things" | "setAside"> & { ids: NewIds }> {
  const own = await readLibrary();
  const theirs = new Map(backup.things.map((thing) => [thing.key, thing]));
  const isTaken = ({ key }: Thing) => !isEmpty(own.get(key) ?? { files: {}, draft: {} });
  const isKnown = (thing: Thing) => holds(own.get(thing.key), thing);
  const isNamesake = (thing: Thing) =>
    isTaken(thing) && !isKnown(thing) && own.get(thing.key)?.born !== thing.born && kindOf(thing) !== "table";
  /** What builds on a namesake must not come to build on the user's own of that id, so it goes with it. */
  const leaderOf = (thing: Thing) => [thing, ...ancestorsOf(thing, theirs)].findLast(isNamesake);

  const news = backup.things.filter((thing) => !isEmpty(thing) && (leaderOf(thing) || !isKnown(thing)));
  const namesakes = news
    .filter((thing) => leaderOf(thing) === thing)
    .map((first) => newAside("backup", [first, ...news.filter((each) => each !== first && leaderOf(each) === first)]));
  const others = news.filter((thing) => !leaderOf(thing));
  const missing = others.filter((thing) => !isTaken(thing));
  const versions = others.filter(isTaken).map((thing) => newAside("backup", [thing]));
  const usedIds = backup.things.filter((thing) => isEmpty(thing) && !own.has(thing.key));
  await keep(
    [...missing, ...usedIds].map((thing) => ({ thing })),
    [...backup.aside, ...versions, ...namesakes],
  );

  const counts = { things: missing.length, setAside: versions.length, ids: new Map() };
  for (const entry of namesakes) {
    const added = await addedBeside(entry);
    if (added === undefined) counts.setAside += entry.things.length;
    for (const { id, wanted_id, outcome, listing } of added ?? []) {
      const game = gameOf(entry.things[0] as Thing);
      counts.ids.set(listing.kind === "ruleset" ? wanted_id : `${game}/${wanted_id}`, id);
      if (outcome !== "known") counts.things += 1;
    }
  }
  return counts;
}

/** Undefined if they stay set aside. */
async function addedBeside(entry: Aside): Promise<ImportedRules[] | undefined> {
  if (!entry.things[0] || !isInUse(entry.things[0])) return undefined;
  const imported = await keepBoth(entry).catch(() => undefined);
  if (!imported || hasErrors(imported)) return undefined;
  return imported.rules;
}

/** What has `passed` the schema is only ever this device's own word. */
function restoreChoices({ preferences: wanted = {}, passed: _, ...others }: Backup["choices"]): void {
  const known = Object.entries(wanted).filter(([key]) => typeof Reflect.get(preferences.value, key) === "string");
  preferences.update(Object.fromEntries(known.filter(([, value]) => typeof value === "string")));
  const own = choices();
  for (const [name, value] of Object.entries(others)) {
    localStorage.setItem(CHOICE + name, JSON.stringify({ ...value, ...own[name] }));
    dispatchEvent(new StorageEvent("storage", { key: CHOICE + name }));
  }
}

/** It adds what is missing, and takes the place of nothing that the user has made. */
export async function restore(text: string, onProgress: (share: number) => void): Promise<Restored> {
  const parsed = parseBackup(text);
  if (parsed === "newer") throw new Refusal(messages.now().newerBackup);
  if (parsed === "damaged") throw new Refusal(messages.now().damagedBackup);
  const refused: string[] = [];
  const backup = { ...parsed, things: await admitted(parsed.things, refused) };
  for (const entry of backup.aside) entry.things = await admitted(entry.things, refused);
  const hasNothingElse = backup.games.length === 0 && backup.things.every(isEmpty);
  if (refused.length > 0 && hasNothingElse) throw new Refusal(messages.now().damagedBackup);
  const { ids, ...counts } = await restoreLibrary(backup);
  const restored = { ...counts, games: 0, unopened: 0, refused };
  const { choices, games } = withNewIds(backup, ids);
  restoreChoices(choices);

  const stored = await storedSaves();
  const take = async (game: SavedGame) => {
    try {
      if ((await takeSave(game, stored)).isNews) restored.games += 1;
    } catch (problem) {
      if (!(problem instanceof Faults)) throw problem;
      restored.unopened += 1;
    }
  };
  await asOneChange(async () => {
    for (let at = 0; at < games.length; at += AT_ONCE) {
      onProgress(at / games.length);
      await Promise.all(games.slice(at, at + AT_ONCE).map(take));
    }
  });
  return restored;
}

/** What a backup's rules are called on this device, by `GAME` or `GAME/VARIANT` as the backup has them. */
type NewIds = Map<string, string>;

function variantsOf(game: string, variants: unknown, ids: NewIds): string[] {
  return Array.isArray(variants) ? variants.map((id) => ids.get(`${game}/${id}`) ?? id) : [];
}

function rulesWith(rules: RulesChoice, ids: NewIds): RulesChoice {
  const game = ids.get(rules.game) ?? rules.game;
  const tables = Object.entries(rules.data ?? {}).map(([table, file]) => [table, String(file).replace(/^[^/]*/, game)]);
  return { ...rules, game, variants: variantsOf(rules.game, rules.variants, ids), data: Object.fromEntries(tables) };
}

/** Its games and remembered set-ups follow their rules, and never come to mean the user's own of the old id. */
function withNewIds({ choices, games }: Backup, ids: NewIds): Pick<Backup, "choices" | "games"> {
  const setUps = Object.entries(choices["set-up"] ?? {}).map(([game, last]) => [
    ids.get(game) ?? game,
    isObject(last) ? { ...last, variants: variantsOf(game, last.variants, ids) } : {},
  ]);
  return {
    choices: { ...choices, "set-up": Object.fromEntries(setUps) },
    games: games.map((game) => ({ ...game, rules: game.rules && rulesWith(game.rules, ids) })),
  };
}

export async function storedSaves(): Promise<StoredGame[]> {
  const games = await Promise.all((await listGames()).map(({ id }) => readGame(id)));
  return games.filter((game) => game !== undefined);
}

/**
 * A save only grows, so of two copies of one game the earlier is the beginning of the later. The game goes on from the
 * later one, and never counts twice. The engine sums up each save, so that the lists show its word and not the file's.
 */
export async function takeSave(
  { save, ...known }: Pick<SavedGame, "save"> & Partial<SavedGame>,
  stored: StoredGame[],
): Promise<{ id: string; isNews: boolean }> {
  const later = save && stored.find((each) => each.save.startsWith(save));
  if (later) return { id: later.summary.id, isNews: false };
  const said = await call("sum_up", { save, lang: language.value });
  const beginnings = stored.filter((each) => save.startsWith(each.save));
  const [earlier] = beginnings.sort((first, second) => second.save.length - first.save.length);

  const now = Date.now();
  const fresh = { id: randomId(), revision: 0, rules: null, began: now, played: now, ...known };
  const { id, revision, rules, began } = earlier?.summary ?? fresh;
  const summary = summaryOf(said, {
    id,
    revision: revision + 1,
    rules,
    began,
    played: fresh.played,
    resultSought: true,
  });
  if (earlier) Object.assign(earlier, { summary, save });
  await writeGame({ summary, save, seen: undefined }, null);
  // The settings could not bring it back.
  if (!LANGUAGES.some((each) => each === said.first_lang)) keepLanguage(id, said.first_lang);
  return { id, isNews: true };
}
