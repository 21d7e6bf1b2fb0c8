import { language } from "../i18n/i18n";
import { preferences, remembered } from "../storage/preferences";

/** Games that were asked for in another language than the app's. They keep it until one is chosen in the settings. */
const apart = remembered("game-languages", { chosen: "", games: {} as Record<string, string> });

const current = () => (apart.value.chosen === preferences.value.language ? apart.value.games : {});

preferences.watch(() => {
  if (apart.value.chosen !== preferences.value.language) apart.set({ chosen: preferences.value.language, games: {} });
});

export const languageOf = (id: string): string => current()[id] ?? language.value;

export function keepLanguage(id: string, lang: string): void {
  if (lang !== language.value) apart.set({ chosen: preferences.value.language, games: { ...current(), [id]: lang } });
}
