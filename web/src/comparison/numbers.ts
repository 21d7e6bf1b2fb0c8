import { useMemo } from "preact/hooks";
import { useLanguage } from "../i18n/i18n";

function formats(lang: string) {
  const whole = (value: number) => value.toLocaleString(lang).replace("-", "−");
  const point = (0.5).toLocaleString(lang).charAt(1);
  const percent = (0).toLocaleString(lang, { style: "percent" }).slice(1);
  return { whole, written: (digits: string) => digits.replace(".", point).replace("-", "−").replace("%", percent) };
}

/** Numbers as the language writes them. The engine does all rounding: `written` only changes the signs in its digits. */
export function useNumbers() {
  const lang = useLanguage();
  return useMemo(() => formats(lang), [lang]);
}
