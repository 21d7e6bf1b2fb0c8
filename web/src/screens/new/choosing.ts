import type { Json, RulesChoice, SettingView, SetUpView } from "../../engine/bridge";
import type { Choices } from "../../library/choices";
import type { OwnTable } from "../../library/offered";
import { rulesIn } from "../../rules/query";

/** An address that names a level or a house rule, or starts the game, means just that, whatever was chosen last. */
export function choicesIn(query: URLSearchParams): Choices | undefined {
  if (!["level", "variant", "start"].some((key) => query.has(key))) return undefined;
  const { level = null, variants = [] } = rulesIn("", query);
  return { level, variants, settings: {}, withoutTables: [] };
}

/** Null for none, and undefined for one that is no whole number. */
export function seedIn(query: URLSearchParams): number | null | undefined {
  const text = query.get("seed")?.trim();
  if (!text) return null;
  return /^-?\d{1,15}$/.test(text) ? Number(text) : undefined;
}

/** `view` is of the game with the chosen house rules. Settings and tables that those lack are left out. */
export function rulesOf(game: string, choices: Choices, view: SetUpView | undefined, own: OwnTable[]): RulesChoice {
  const has = (all: { name: string }[] | undefined, name: string) => all?.some((each) => each.name === name);
  const settings = Object.entries(choices.settings).filter(([name]) => has(view?.settings, name));
  const tables = own.filter(({ table }) => has(view?.tables, table) && !choices.withoutTables.includes(table));
  return {
    game,
    variants: choices.variants,
    level: choices.level,
    settings: Object.fromEntries(settings),
    data: Object.fromEntries(tables.map(({ table, file }) => [table, file])),
  };
}

/** What a setting is at this level, unless the player changes it. */
export function usualValue(setting: SettingView, view: SetUpView, level: string | null): Json {
  const atLevel = view.levels.find(({ name }) => name === (level ?? view.level))?.settings ?? {};
  const value = atLevel[setting.name];
  return value === undefined ? setting.default : value;
}
