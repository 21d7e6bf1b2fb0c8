import type { GameEntry, RulesChoice, SetUpView } from "../engine/bridge";
import { useCall } from "../engine/use-call";
import { useLanguage } from "../i18n/i18n";
import { address, editorAddress } from "../shell/address";
import type { Asked } from "../shell/use-asked";
import { useLibrary } from "./library";
import type { messages } from "./messages";
import {
  distinctNames,
  gameOf,
  hasDraft,
  houseRulesOf,
  idOf,
  isInUse,
  isPlayable,
  kindOf,
  mainIn,
  ownThings,
  type Thing,
  type Things,
  titleOf,
} from "./things";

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

type Words = ReturnType<typeof messages.now>;

/** Also of a game that cannot be played. */
export const gameTitleIn = (offered: OfferedGame[], things: Things | undefined) => (game: string) =>
  offered.find(({ id }) => id === game)?.title ?? things?.get(game)?.listing?.title ?? game;

/** Such as "House rule for Chess". `game` is that game's title. */
export function kindText(thing: Thing, game: string, t: Words): string {
  const kind = kindOf(thing);
  if (kind === "table") return t.table(game);
  if (!thing.listing && !mainIn({ ...thing.files, ...thing.draft }, thing.key)) return t.looseFiles;
  return kind === "ruleset" ? t.automa : t.houseRule(game);
}

/** What of it games do not use. Empty if they use all. */
export function stateOf(thing: Thing, t: Words): string {
  if (thing.cards) return t.cards(thing.cards.cards.length);
  if (!isInUse(thing)) return hasDraft(thing) ? t.onlyDraft : "";
  if (thing.listing?.fault) return t.unusable;
  return hasDraft(thing) ? t.withDraft : "";
}

/** The card editor, the forms or, for whatever they cannot open, the text editor. */
export function editAddress(thing: Thing): string {
  const { key, files, draft, listing } = thing;
  const [game, kind, drafts] = [gameOf(thing), kindOf(thing), Object.keys(draft)];
  if (kind === "table") return address(["workshop", game, "cards", idOf(key)]);
  if (listing?.is_made && drafts.length === 0) return address(["workshop", game, "make"]);
  const main = mainIn({ ...files, ...draft }, key);
  const hasForms = kind === "variant" && isInUse(thing) && !listing?.fault && drafts.every((name) => name === main);
  if (hasForms) return address(["workshop", game, "rule", idOf(key)]);
  const file = (main && main in draft ? main : (drafts[0] ?? main)) ?? Object.keys(files)[0] ?? "";
  return editorAddress(game, file);
}
