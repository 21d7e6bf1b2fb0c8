import type { Imported } from "../engine/bridge";
import { call } from "../engine/engine";
import { language } from "../i18n/i18n";
import { readLibrary } from "../library/library";
import { keepTable } from "../library/tables";
import { address } from "../shell/address";
import { Refusal } from "../shell/error-text";
import { go, route } from "../shell/router";
import { Store } from "../shell/store";
import { isBackup, type Restored, restore, storedSaves, takeSave } from "./backup";
import { hasErrors, keepFiles } from "./keeping";
import { messages } from "./messages";
import { checkSize, contentOf } from "./picked";

const MOST_BACKUP_MEGABYTES = 200;
const MOST_FILES = 300;

export type ImportState = { name: string } & (
  | { state: "working"; progress?: number }
  | { state: "failed"; error: unknown }
  | { state: "restored"; restored: Restored }
  | { state: "done"; imported: Imported; displaced: boolean }
);

/** How the last picked files fared. It outlasts the home screen, since an import goes on when that is left. */
export const lastImport = new Store<ImportState | undefined>(undefined);

async function openSaves(saves: string[]): Promise<string[]> {
  const stored = saves.length > 0 ? await storedSaves() : [];
  const ids = [];
  for (const save of saves) ids.push((await takeSave({ save }, stored)).id);
  return ids;
}

async function takeIn(name: string, first: File, others: File[]): Promise<ImportState | undefined> {
  if (others.length === 0 && (await isBackup(first))) {
    checkSize([first], MOST_BACKUP_MEGABYTES);
    const show = (progress: number) => lastImport.set({ name, state: "working", progress });
    return { name, state: "restored", restored: await restore(await first.text(), show) };
  }
  checkSize([first, ...others]);
  if (others.length >= MOST_FILES) throw new Refusal(messages.now().tooMany(MOST_FILES));
  await readLibrary(); // the door decides by what is there
  const beside = Object.fromEntries(await Promise.all(others.map(async (each) => [each.name, await contentOf(each)])));
  const content = await contentOf(first);
  const imported = await call("import_file", { name: first.name, content, beside, lang: language.value });
  if (hasErrors(imported)) return { name, state: "done", imported, displaced: false };

  const [game, ...moreGames] = await openSaves(imported.saves);
  let displaced = await keepFiles(imported);
  for (const table of imported.tables) displaced = (await keepTable(table)) || displaced;
  const isOneSave = moreGames.length + imported.rules.length + imported.tables.length === 0;
  if (game && isOneSave && route.value.screen === "home") return void go(address(["game", game]));
  return { name, state: "done", imported, displaced };
}

let queue = Promise.resolve();

/** One after the other, since each decides by the files that the last has left. */
export function importPicked([first, ...others]: File[]): Promise<void> {
  if (!first) return queue;
  const name = [first, ...others].map((file) => file.name).join(", ");
  queue = queue.then(async () => {
    lastImport.set({ name, state: "working" });
    lastImport.set(await takeIn(name, first, others).catch((error) => ({ name, state: "failed" as const, error })));
  });
  return queue;
}
