import type { Json } from "../engine/bridge";
import { remembered } from "../storage/preferences";

/** What the set-up offers for one game. The user's own tables are used unless they are among `withoutTables`. */
export interface Choices {
  level: string | null;
  variants: string[];
  settings: Record<string, Json>;
  withoutTables: string[];
}

export const NO_CHOICES: Choices = { level: null, variants: [], settings: {}, withoutTables: [] };

const stored = remembered<Record<string, unknown>>("set-up", {});
const texts = (list: unknown) => (Array.isArray(list) ? list.filter((each) => typeof each === "string") : []);

/** They may have come from a backup, so nothing is taken on trust. */
export function lastChoices(game: string): Choices {
  const { level, variants, settings, withoutTables } = (stored.value[game] ?? {}) as Partial<Choices>;
  return {
    level: typeof level === "string" ? level : null,
    variants: texts(variants),
    settings: typeof settings === "object" ? { ...settings } : {},
    withoutTables: texts(withoutTables),
  };
}

export const hasChosen = (game: string) => game in stored.value;

export const rememberChoices = (game: string, choices: Choices) => stored.update({ [game]: choices });

/** The next set-up of this game has these house rules ticked and uses these tables. */
export function offerNextTime(game: string, variants: string[], tables: string[] = []): void {
  const last = lastChoices(game);
  rememberChoices(game, {
    ...last,
    variants: [...new Set([...last.variants, ...variants])],
    withoutTables: last.withoutTables.filter((table) => !tables.includes(table)),
  });
}
