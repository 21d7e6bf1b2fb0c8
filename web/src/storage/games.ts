import type { EventView, GameView, RulesChoice, SaveSummary } from "../engine/bridge";
import { toBytes } from "./bytes";
import { askToPersist, changeCounter, transact } from "./database";

/** What no save tells. `rules` is what the game was started with, and null for a save that was imported. */
interface Kept {
  id: string;
  revision: number;
  rules: RulesChoice | null;
  began: number;
  played: number;
  resultSought?: boolean;
}

/** What a list of games shows, so `variants` holds their labels. */
export type GameSummary = ReturnType<typeof summaryOf>;

export function summaryOf(view: Omit<SaveSummary, "first_lang">, kept: Kept) {
  const { title, level, variant_labels: variants, progress, lines, ending } = view;
  return { ...kept, game: kept.rules?.game ?? view.game, title, level, variants, progress, lines, ending };
}

/** What a resumed game draws before the engine is there. Only the `build` that stored it knows its shape. */
export interface LastSeen {
  build: string;
  view: GameView;
  events: EventView[];
}

export interface StoredGame {
  summary: GameSummary;
  seen: LastSeen | undefined;
  save: string;
}

/** Another tab has written the game since this one read it. */
export class Overtaken extends Error {}

const changes = changeCounter("games");
export const gamesVersion = changes.version;
const piecesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);

let isAmongMany = false;

/** Lists hear of the games that `work` writes only at its end. Each would otherwise read all games for each. */
export async function asOneChange(work: () => Promise<void>): Promise<void> {
  isAmongMany = true;
  await work().finally(() => {
    isAmongMany = false;
    changes.announce();
  });
}

/** The last played comes first. */
export async function listGames(): Promise<GameSummary[]> {
  const games = await transact(["games"], "readonly", (transaction) => transaction.objectStore("games").getAll());
  return games.sort((first, second) => second.played - first.played);
}

export function readGame(id: string): Promise<StoredGame | undefined> {
  return transact(["games", "views", "saves"], "readonly", async (transaction) => {
    const [summary, seen, pieces] = await Promise.all([
      transaction.objectStore("games").get(id),
      transaction.objectStore("views").get(id),
      transaction.objectStore("saves").getAll(piecesOf(id)),
    ]);
    return summary && { summary, seen, save: pieces.map((piece) => new TextDecoder().decode(piece)).join("") };
  });
}

/**
 * Writes the revision after the stored one, or throws `Overtaken`. The check lies inside the transaction, so it holds
 * without Web Locks too. `added` is what the save gained; with null, or if the game is gone, all of it is written.
 */
export async function writeGame({ summary, seen, save }: StoredGame, added: string | null): Promise<void> {
  const { id, revision } = summary;
  await transact(["games", "views", "saves"], "readwrite", async (transaction) => {
    const [saves, views] = [transaction.objectStore("saves"), transaction.objectStore("views")];
    const stored = await transaction.objectStore("games").get(id);
    if (stored && stored.revision !== revision - 1) throw new Overtaken();
    const appending = stored !== undefined && added !== null;
    // A tap waits for this, so the requests go out together. One that throws at once must not leave the others unheard.
    const write = async (request: () => Promise<unknown>) => request();
    await Promise.all([
      !appending && write(() => saves.delete(piecesOf(id))),
      write(() => saves.put(toBytes(appending ? added : save), [id, revision])),
      write(() => transaction.objectStore("games").put(summary, id)),
      write(() => (seen ? views.put(seen, id) : views.delete(id))),
    ]);
  });
  if (!isAmongMany) changes.announce();
  askToPersist();
}

/** Fresh words for the same save, as after a change of language. They are dropped if the game has moved on. */
export async function writeSummary(summary: GameSummary, seen?: LastSeen): Promise<void> {
  await transact(["games", "views"], "readwrite", async (transaction) => {
    const stored = await transaction.objectStore("games").get(summary.id);
    if (stored?.revision !== summary.revision) return;
    await transaction.objectStore("games").put(summary, summary.id);
    if (seen) await transaction.objectStore("views").put(seen, summary.id);
  });
  changes.announce();
}

export async function eraseGame(id: string): Promise<void> {
  await transact(["games", "views", "saves"], "readwrite", async (transaction) => {
    await transaction.objectStore("games").delete(id);
    await transaction.objectStore("views").delete(id);
    await transaction.objectStore("saves").delete(piecesOf(id));
  });
  changes.announce();
}
