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

export const useLanguage = () => useStore(language);

/** English gives the keys, and the type checker demands each of them in Italian and German. */
type Translated<Words> = { en: Words } & Record<"it" | "de", NoInfer<Words>>;

/** The page's own labels, in the user's language. */
export class Messages<Words extends object> {
  constructor(private readonly all: Translated<Words>) {}

  /** For a component, which is then drawn again in a new language. */
  use(): Words {
    return this.all[useLanguage()];
  }

  now(): Words {
    return this.all[language.value];
  }

  /** These and a screen's own. */
  with<More extends object>(more: Translated<More>): Messages<Words & More> {
    const both = (lang: Language) => ({ ...this.all[lang], ...more[lang] });
    return new Messages({ en: both("en"), it: both("it"), de: both("de") });
  }
}
