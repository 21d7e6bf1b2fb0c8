import { useState } from "preact/hooks";
import { useLanguage } from "../i18n/i18n";
import { useAsked } from "../shell/use-asked";
import { callHelper, useWarmHelper } from "./helper";

type Level = string | null;

/** The two sets of rules to compare, each at the level that is chosen for it. */
export function useSides(game: string, variant: string | null, level: Level | undefined) {
  useWarmHelper();
  const lang = useLanguage();
  const asked = { game, variant, lang };
  const { result: offered, error } = useAsked(JSON.stringify(asked), () => callHelper("sides_to_compare", asked));
  const [chosen, setChosen] = useState<{ without?: Level; changed: Level } | null>(level ? { changed: level } : null);

  const side = (name: "without" | "changed", at: 0 | 1) => {
    if (!offered || !chosen) return offered?.[name][offered.concerned[at]];
    return offered[name].find((each) => each.level === chosen[name]) ?? offered[name][0];
  };
  const [without, changed] = [side("without", 0), side("changed", 1)];
  // A house rule is judged at one level, unless the player has parted the two.
  const moveTogether = variant !== null && without?.level === changed?.level;
  return {
    offered,
    error,
    without,
    changed,
    chooseWithout: (next: Level) => setChosen({ without: next, changed: changed?.level ?? null }),
    chooseChanged: (next: Level) =>
      setChosen({ without: moveTogether ? next : (without?.level ?? null), changed: next }),
  };
}
