import type { GameEntry, RulesChoice, SetUpView } from "../engine/bridge";
import { useCall } from "../engine/use-call";
import { useLanguage } from "../i18n/i18n";
import type { Asked } from "../shell/use-asked";
import { useLibrary } from "./library";
import { distinctNames, houseRulesOf, idOf, isPlayable, mainIn, ownThings, type Things, titleOf } from "./things";

// The engine knows what is shipped, and the library what is the user's. These put the two together for a screen.

export type OfferedGame = Pick<GameEntry, "id" | "title" | "about"> & Partial<GameEntry>;

export interface OwnTable {
  table: string;
  file: string;
}

export function useOfferedGames(): Asked<OfferedGame[]> {
  const asked = useCall("catalogue", { lang: useLanguage() });
  const shipped = asked.result;
  const distinct = distinctNames(shipped?.map(({ title }) => title));
  const own = ownThings(useLibrary(), "ruleset")
    .filter((thing) => isPlayable(thing) && !shipped?.some(({ id }) => id === thing.key))
    .map((thing) => ({ about: "", ...thing.listing?.entry, id: thing.key, title: distinct(titleOf(thing)) }));
  return { ...asked, result: shipped && [...shipped, ...own] };
}

/** The call `set_up`, with the user's own house rules after the shipped ones. */
export function useSetUpView(rules: RulesChoice | null, lang: string): Asked<SetUpView> {
  const asked = useCall("set_up", rules && { rules, lang });
  const things = useLibrary();
  if (!asked.result) return asked;
  const { game, variants } = asked.result;
  const distinct = distinctNames();
  const own = houseRulesOf(things, game)
    .map((thing) => ({ thing, label: distinct(titleOf(thing)) }))
    .filter(({ thing }) => isPlayable(thing))
    .map(({ thing, label }) => ({ id: idOf(thing.key), label, about: thing.listing?.about ?? "", own: true }));
  return { ...asked, result: { ...asked.result, variants: [...variants, ...own] } };
}

/** Each takes the place of the rules' table of that name. */
export function ownTables(things: Things | undefined, game: string): OwnTable[] {
  return ownThings(things, "table", game).flatMap(({ key, files }) => {
    const file = mainIn(files, key);
    return file ? [{ table: idOf(key), file }] : [];
  });
}
