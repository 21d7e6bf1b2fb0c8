import type { RulesChoice } from "../engine/bridge";
import type { Backup } from "../library/backup-format";
import { isObject } from "../library/shapes";

/** What a backup's rules are called on this device, by `GAME` or `GAME/VARIANT` as the backup has them. */
export type NewIds = Map<string, string>;

function variantsOf(game: string, variants: unknown, ids: NewIds): string[] {
  return Array.isArray(variants) ? variants.map((id) => ids.get(`${game}/${id}`) ?? id) : [];
}

function rulesWith(rules: RulesChoice, ids: NewIds): RulesChoice {
  const game = ids.get(rules.game) ?? rules.game;
  const tables = Object.entries(rules.data ?? {}).map(([table, file]) => [table, String(file).replace(/^[^/]*/, game)]);
  return { ...rules, game, variants: variantsOf(rules.game, rules.variants, ids), data: Object.fromEntries(tables) };
}

/** Its games and remembered set-ups follow their rules, and never come to mean the user's own of the old id. */
export function withNewIds({ choices, games }: Backup, ids: NewIds): Pick<Backup, "choices" | "games"> {
  const setUps = Object.entries(choices["set-up"] ?? {}).map(([game, last]) => [
    ids.get(game) ?? game,
    isObject(last) ? { ...last, variants: variantsOf(game, last.variants, ids) } : {},
  ]);
  return {
    choices: { ...choices, "set-up": Object.fromEntries(setUps) },
    games: games.map((game) => ({ ...game, rules: game.rules && rulesWith(game.rules, ids) })),
  };
}
