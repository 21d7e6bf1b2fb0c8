import { address } from "../shell/address";
import type { messages } from "./messages";
import type { OfferedGame } from "./offered";
import { gameOf, hasDraft, idOf, isInUse, kindOf, mainIn, type Thing, type Things } from "./things";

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
  const main = mainIn({ ...files, ...draft }, key);
  const hasForms = kind === "variant" && isInUse(thing) && !listing?.fault && drafts.every((name) => name === main);
  if (hasForms) return address(["workshop", game, "rule", idOf(key)]);
  const file = (main && main in draft ? main : (drafts[0] ?? main)) ?? Object.keys(files)[0] ?? "";
  return address(["workshop", game, "text"], { file });
}
