import type { Json, RulesChoice } from "../engine/bridge";

/** The query of `#/rules/GAME` for these rules. */
export function rulesQuery({ level, variants = [], settings = {}, data = {} }: RulesChoice): URLSearchParams {
  const query = new URLSearchParams(level ? { level } : {});
  for (const variant of variants) query.append("variant", variant);
  for (const [name, value] of Object.entries(settings)) query.append("set", `${name}=${JSON.stringify(value)}`);
  for (const [name, file] of Object.entries(data)) query.append("data", `${name}=${file}`);
  return query;
}

/** A value that is no JSON is passed on as text, for the engine to read or refuse. */
function settingValue(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function rulesIn(game: string, query: URLSearchParams): RulesChoice {
  const pairs = (key: string) =>
    query.getAll(key).map((each) => {
      const [name = "", ...rest] = each.split("=");
      return [name, rest.join("=")] as const;
    });
  const variants = query.getAll("variant").flatMap((each) => each.split(","));
  return {
    game,
    level: query.get("level") || null,
    variants: [...new Set(variants)].filter(Boolean),
    settings: Object.fromEntries(pairs("set").map(([name, text]) => [name, settingValue(text)])),
    data: Object.fromEntries(pairs("data")),
  };
}
