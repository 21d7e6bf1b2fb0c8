import type { RulesChoice } from "../engine/bridge";
import { useCall } from "../engine/use-call";
import { useLanguage } from "../i18n/i18n";
import { Aid } from "./Aid";

/** The rules that these variants and settings change, in words. Nothing is drawn until they are known. */
export function ChangedRules({ rules }: { rules: RulesChoice }) {
  const { result } = useCall("aid", { rules, lang: useLanguage(), changed: true });
  return result ? <Aid aid={result} /> : null;
}
