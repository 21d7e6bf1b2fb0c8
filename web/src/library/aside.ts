import { useStore } from "../shell/store";
import { useAsked } from "../shell/use-asked";
import { ancestorsOf, holds } from "./content";
import { libraryVersion, useLibrary } from "./library";
import { NOTHING, ownThings, type Thing, type Things } from "./things";
import { type Aside, commit, keep, newAside, readAside } from "./writing";

/** Without those of which the library has all anyway. */
export function useAside(): Aside[] {
  const [version, things] = [useStore(libraryVersion), useLibrary()];
  const all = useAsked(`${version} ${things === undefined}`, readAside).result ?? [];
  return all.filter((entry) => entry.save || !entry.things.every((each) => holds(things?.get(each.key), each)));
}

/** What cannot be played without it: a ruleset's house rules and tables, and what builds on a house rule. */
export function dependentsOf(thing: Thing, things: Things): Thing[] {
  if (Object.keys({ ...thing.files, ...thing.draft }).every((name) => name.startsWith(`${thing.key}/`))) return [];
  return ownThings(things).filter((each) => ancestorsOf(each, things).some(({ key }) => key === thing.key));
}

/** Gives the entry that brings them back. */
export async function deleteThings(things: Thing[]): Promise<Aside> {
  const entry = newAside("deleted", things);
  const emptied = things.map((thing) => ({ thing: { ...thing, ...NOTHING, listing: undefined } }));
  await commit(emptied, [entry]);
  return entry;
}

/** It changes places with what has its id now. */
export async function bringBack({ id, things }: Aside): Promise<void> {
  await keep(
    things.map((thing) => ({ thing })),
    [],
    [id],
  );
}

export async function keepDamagedSave(title: string, text: string): Promise<void> {
  await commit([], [{ ...newAside("damaged", []), save: { title, text } }]);
}
