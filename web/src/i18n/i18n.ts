import { Store, useStore } from "../shell/store";
import { preferences } from "../storage/preferences";
import { firstSpoken, type Language } from "./languages";

const wanted = () => firstSpoken([String(preferences.value.language), ...navigator.languages]);
export const language = new Store<Language>(wanted());

function follow(): void {
  if (language.value !== wanted()) language.set(wanted());
}
preferences.watch(follow);
addEventListener("languagechange", follow);

export type Messages<Words> = Record<Language, Words>;

/** English gives the keys, and the type checker demands each of them in Italian and German. */
export function defineMessages<Words extends object>(
  messages: { en: Words } & Record<"it" | "de", NoInfer<Words>>,
): Messages<Words> {
  return messages;
}

export const useLanguage = () => useStore(language);
export const useMessages = <Words>(messages: Messages<Words>): Words => messages[useLanguage()];

/** For code outside components. */
export const say = <Words>(messages: Messages<Words>): Words => messages[language.value];
