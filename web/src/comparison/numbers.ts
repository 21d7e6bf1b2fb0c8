import { useMemo } from "preact/hooks";
import { useLanguage } from "../i18n/i18n";

function formats(lang: string) {
  const format = (digits: number, options: Intl.NumberFormatOptions = {}) => {
    const fixed = new Intl.NumberFormat(lang, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      ...options,
    });
    return (value: number) => fixed.format(value).replace("-", "−");
  };
  const [short, long] = [format(1), format(2)];
  const signedShort = format(1, { signDisplay: "exceptZero" });
  return {
    whole: format(0),
    mean: long,
    signed: format(2, { signDisplay: "exceptZero" }),
    share: format(1, { style: "percent" }),
    signedShare: (share: number) => signedShort(100 * share),
    size: (change: number) => (Math.abs(change) >= 0.1 ? short : long)(Math.abs(change)),
  };
}

/** Numbers as the language writes them, with as many digits as the terminal shows. */
export function useNumbers() {
  const lang = useLanguage();
  return useMemo(() => formats(lang), [lang]);
}
