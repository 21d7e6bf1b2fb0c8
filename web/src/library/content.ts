import { language } from "../i18n/i18n";
import { randomId } from "../storage/bytes";
import { type Content, type Files, gameOf, idOf, isEmpty, keyOf, NOTHING, type Thing, type Things } from "./things";

/** A script's name changes with its content, and this one's with any change to the engine. */
const BUILD = import.meta.url;

export const newThing = (key: string, born = Date.now()): Thing => ({
  ...NOTHING,
  key,
  born,
  revision: "",
  edition: "",
});

/** The end of a new id. Everyone's first house rule has the same name, and a friend's must not pass for one's own. */
export const newMark = () => randomId(4);

/** Files by the thing that they are stored with. */
export function byKey(files: Files): Map<string, Files> {
  const groups = new Map<string, Files>();
  for (const [name, content] of Object.entries(files)) {
    groups.set(keyOf(name), { ...groups.get(keyOf(name)), [name]: content });
  }
  return groups;
}

export function without(files: Files, names: string[]): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => !names.includes(name)));
}

/** Whether nothing of `part` is lost as long as `whole` is there. */
export function holds(whole: Content | undefined, part: Content): boolean {
  if (!whole) return isEmpty(part);
  const has = ([name, content]: [string, string]) => whole.files[name] === content || whole.draft[name] === content;
  const cards = new Set(whole.cards?.cards.map((card) => JSON.stringify(card)));
  const hasCards = !part.cards || part.cards.cards.every((card) => cards.has(JSON.stringify(card)));
  return hasCards && [...Object.entries(part.files), ...Object.entries(part.draft)].every(has);
}

/** The user's own rules that it builds on, the nearest first. */
export function ancestorsOf(thing: Thing, things: Things): Thing[] {
  const line = [thing];
  for (const { listing } of line) {
    const id = listing?.builds_on;
    const parent = id && (things.get(`${gameOf(thing)}/variants/${id}`) ?? things.get(id));
    if (parent && !line.some(({ key }) => key === parent.key)) line.push(parent);
  }
  const game = things.get(gameOf(thing));
  return [...line, ...(game && !line.some(({ key }) => key === game.key) ? [game] : [])].slice(1);
}

/** All that a check of it depends on. */
export function basisOf(thing: Thing, things: Things): string {
  const line = [thing, ...ancestorsOf(thing, things)];
  return [BUILD, language.value, ...line.map(({ key, edition }) => `${idOf(key)} ${edition}`)].join(" ");
}
