import type { FaultView, ImportedTable, OwnCard } from "../engine/bridge";
import { offerNextTime } from "./choices";
import { newThing } from "./things";
import { keep, versionInUse } from "./writing";

/** What no game uses yet. `open` is the card being entered, and `notes` are a file's faults that no card shows. */
export interface CardWork<Card = OwnCard> {
  cards: Card[];
  open: number | null;
  notes: FaultView[];
}

export const tableKey = (game: string, table: string) => `${game}/own-tables/${table}`;
export const canBePlayed = ({ files }: ImportedTable) => Object.keys(files).length > 0;

/**
 * Keeps a table that has passed the door. Games use its file if it can be played, and otherwise its cards become the
 * card editor's work. What it displaces is set aside, and it says whether there was any.
 */
export async function keepTable(imported: ImportedTable): Promise<boolean> {
  const { rules, table, label, files, cards, notes } = imported;
  const work: CardWork = { cards, open: null, notes };
  const thing = { ...newThing(tableKey(rules.game, table)), ...(canBePlayed(imported) ? { files } : { cards: work }) };
  const displaced = await keep([{ thing, listing: { title: label } }], [await versionInUse(thing.key)]);
  if (canBePlayed(imported)) offerNextTime(rules.game, rules.variants ?? [], [table]);
  return displaced;
}
