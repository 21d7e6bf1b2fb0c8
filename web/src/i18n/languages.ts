export const LANGUAGES = ["en", "it", "de"] as const;
export type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", it: "Italiano", de: "Deutsch" };

/** The first of these tags, such as `de-AT`, that the app speaks. */
export function firstSpoken(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split("-")[0]));
  return spoken.find(Boolean) ?? "en";
}
