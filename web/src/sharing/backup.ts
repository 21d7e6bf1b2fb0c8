import { Faults } from "../engine/errors";
import { importGame } from "../games/games";
import { displacedBy, EARLIER, setAside } from "../own/earlier";
import { picked } from "../own/files";
import { download } from "../storage/bytes";
import { changeFiles, type Files, userFiles } from "../storage/files";
import { readGame, writeGame } from "../storage/games";
import { preferences } from "../storage/preferences";
import { readRecord, recordKeys, writeRecord } from "../storage/records";
import { type Backup, backupText, isFiles, isObject, isTime, MARK, parseBackup, type SavedGame } from "./backup-format";
import { DRAFT, textAsFile } from "./drafts";
import { Refusal } from "./refusal";
import { storedSaves } from "./saves";

const CHOICE = "automa-";

/** `setAside` counts what differs from the user's own of the same name, and `unopened` the games that are damaged. */
export interface Restored {
  games: number;
  files: number;
  setAside: number;
  unopened: number;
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

/** It needs no engine, so that it works when nothing else does. */
export async function downloadBackup(): Promise<void> {
  const records = await Promise.all((await recordKeys()).map(async (key) => [key, await readRecord(key)]));
  const games = (await storedSaves()).map(({ save, summary: { rules, began, played } }) => ({
    save,
    rules,
    began,
    played,
  }));
  const backup = { files: await userFiles(), records: Object.fromEntries(records), choices: choices(), games };
  download(`automa-backup-${new Date().toISOString().slice(0, 10)}.json`, backupText(backup));
}

export const isBackup = async (file: File) => (await file.slice(0, 100).text()).includes(`"${MARK}"`);

async function restoreFiles(files: Files, restored: Restored): Promise<void> {
  const own = await userFiles();
  const absent = Object.keys(files).filter((name) => !(name in own));
  const differing = Object.keys(files).filter((name) => Object.keys(displacedBy(picked(files, [name]), own)).length);
  const fresh = absent.filter((name) => !differing.includes(name));
  await setAside(picked(files, differing));
  await changeFiles(picked(files, fresh));
  restored.files += fresh.length;
  restored.setAside += differing.length;
}

async function restoreRecord(key: string, value: unknown, restored: Restored): Promise<void> {
  if (key.startsWith(EARLIER)) {
    if (isObject(value) && isFiles(value.files) && isTime(value.when)) await setAside(value.files, value.when);
    return;
  }
  const own = await readRecord(key);
  if (own === undefined) {
    await writeRecord(key, value);
    restored.files += key.startsWith(DRAFT) ? 1 : 0;
  } else if (key.startsWith(DRAFT) && typeof value === "string" && value !== own) {
    await setAside(textAsFile(key.slice(DRAFT.length), value));
    restored.setAside += 1;
  }
}

function restoreChoices({ preferences: wanted = {}, ...others }: Backup["choices"]): void {
  const known = Object.entries(wanted).filter(([key]) => typeof Reflect.get(preferences.value, key) === "string");
  preferences.update(Object.fromEntries(known.filter(([, value]) => typeof value === "string")));
  const own = choices();
  for (const [name, value] of Object.entries(others)) {
    localStorage.setItem(CHOICE + name, JSON.stringify({ ...value, ...own[name] }));
    dispatchEvent(new StorageEvent("storage", { key: CHOICE + name }));
  }
}

/** The engine opens each save, so that what the lists show of it is the engine's word and not the file's. */
async function restoreGame({ save, ...rest }: SavedGame): Promise<void> {
  const stored = await readGame(await importGame(save));
  if (!stored) return;
  const { rules, began, played } = rest;
  const summary = { ...stored.summary, rules, began, played, revision: stored.summary.revision + 1 };
  await writeGame({ ...stored, summary }, null);
}

/** It adds what is missing, and takes the place of nothing that the user has made. */
export async function restore(text: string, onProgress: (share: number) => void): Promise<Restored> {
  const backup = parseBackup(text);
  if (backup === "newer") throw new Refusal((t) => t.newerBackup);
  if (backup === "damaged") throw new Refusal((t) => t.damagedBackup);
  const restored = { games: 0, files: 0, setAside: 0, unopened: 0 };
  await restoreFiles(backup.files, restored);
  for (const [key, value] of Object.entries(backup.records)) await restoreRecord(key, value, restored);
  restoreChoices(backup.choices);

  // A save only grows, so a game that has gone on since begins with the backup's.
  const stored = await storedSaves();
  const missing = backup.games.filter((game) => !game.save || !stored.some(({ save }) => save.startsWith(game.save)));
  for (const [at, game] of missing.entries()) {
    onProgress(at / missing.length);
    try {
      await restoreGame(game);
      restored.games += 1;
    } catch (problem) {
      if (!(problem instanceof Faults)) throw problem;
      restored.unopened += 1;
    }
  }
  return restored;
}
