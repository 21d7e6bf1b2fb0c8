import { deleteGame, importGame } from "../games/games";
import type { SavedGame } from "../library/backup-format";
import { listGames, readGame, type StoredGame, writeGame } from "../storage/games";

export async function storedSaves(): Promise<StoredGame[]> {
  const games = await Promise.all((await listGames()).map(({ id }) => readGame(id)));
  return games.filter((game) => game !== undefined);
}

/**
 * A save only grows, so of two copies of one game the earlier is the beginning of the later. The game goes on from the
 * later one, and never counts twice. The engine opens each save, so that the lists show its word and not the file's.
 */
export async function takeSave(
  { save, ...known }: Pick<SavedGame, "save"> & Partial<SavedGame>,
  stored: StoredGame[],
): Promise<{ id: string; isNews: boolean }> {
  const later = save && stored.find((each) => each.save.startsWith(save));
  if (later) return { id: later.summary.id, isNews: false };
  const beginnings = stored.filter((each) => save.startsWith(each.save));
  const [earlier] = beginnings.sort((first, second) => second.save.length - first.save.length);

  const id = await importGame(save);
  const opened = await readGame(id);
  if (!opened) return { id, isNews: true };
  const { rules, began, id: kept, revision } = earlier?.summary ?? { ...opened.summary, ...known };
  const game = rules?.game ?? opened.summary.game;
  const summary = { ...opened.summary, ...known, rules, game, began, id: kept, revision: revision + 1 };
  await writeGame({ ...opened, summary }, null);
  if (earlier) {
    await deleteGame(id);
    Object.assign(earlier, { summary, save: opened.save });
  }
  return { id: kept, isNews: true };
}
