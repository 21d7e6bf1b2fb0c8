import type { GameView } from "../engine/bridge";

function reused<Item>(before: Item[], now: Item[]): Item[] {
  const known = new Map(before.map((item) => [JSON.stringify(item), item]));
  return now.map((item) => known.get(JSON.stringify(item)) ?? item);
}

/** The new view, with the old one's objects for the moves and the state that are the same, so they are not drawn again. */
export function withUnchanged(before: GameView | undefined, now: GameView): GameView {
  if (!before) return now;
  return { ...now, recent: reused(before.recent, now.recent), state: reused(before.state, now.state) };
}
