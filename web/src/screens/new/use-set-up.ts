import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../engine/engine";
import { useCall } from "../../engine/use-call";
import { startGame } from "../../games/games";
import { type Choices, hasChosen, lastChoices, NO_CHOICES, rememberChoices } from "../../library/choices";
import { readLibrary, useLibrary } from "../../library/library";
import { ownTables, useSetUpView } from "../../library/offered";
import { address } from "../../shell/address";
import { go } from "../../shell/router";
import { choicesIn, rulesOf } from "./choosing";

const isEmpty = (part: object | undefined) => Object.keys(part ?? {}).length === 0;

/** Gives the game's id. Which settings and tables there are is asked only if that matters. */
export async function startWith(game: string, choices: Choices, seed: number | null, lang: string): Promise<string> {
  const own = ownTables(await readLibrary().catch(() => undefined), game);
  const needsView = own.length > 0 || !isEmpty(choices.settings);
  const view = needsView ? await call("set_up", { rules: { game, variants: choices.variants }, lang }) : undefined;
  return startGame({ rules: rulesOf(game, choices, view, own), seed, lang });
}

/** The choices on screen, what the engine says of them, and the start. Only the start waits for the engine. */
export function useSetUp(game: string, query: URLSearchParams, lang: string) {
  const [given] = useState(() => choicesIn(query));
  const [choices, setChoices] = useState(() => given ?? lastChoices(game));
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  const things = useLibrary();
  const tables = ownTables(things, game);

  // House rules decide which levels, settings and tables there are, and only then can those be tried.
  const plain = useSetUpView({ game }, lang);
  const varied = useSetUpView(starting ? null : { game, variants: choices.variants }, lang);
  const view = varied.result ?? plain.result;
  const rules = rulesOf(game, choices, view, tables);
  const isSettled = !starting && !varied.pending && varied.error === undefined;
  const lacksLevel = choices.level !== null && !view?.levels.some(({ name }) => name === choices.level);
  const needsTrial = isSettled && (lacksLevel || !isEmpty(rules.settings) || !isEmpty(rules.data));
  const tried = useCall("set_up", needsTrial ? { rules, lang } : null);

  const change = (part: Partial<Choices>) => {
    setChoices({ ...choices, ...part });
    setRefusal(undefined);
    // Only what the player has chosen is remembered, and not what an address has.
    rememberChoices(game, { ...lastChoices(game), ...part });
  };

  // What was chosen last may have been deleted since. What an address asks for is refused in words instead.
  const known = plain.pending || !things ? undefined : plain.result?.variants.map(({ id }) => id);
  const suggested = plain.result?.ways[0]?.variant;
  useEffect(() => {
    const isGone = (id: string) => known?.includes(id) === false && !given?.variants.includes(id);
    if (suggested && known?.includes(suggested) && !given && !hasChosen(game)) change({ variants: [suggested] });
    else if (choices.variants.some(isGone)) change({ variants: choices.variants.filter((id) => !isGone(id)) });
    else if (isSettled && view && lacksLevel && choices.level !== given?.level) change({ level: null });
  });

  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  const start = async (seed: number | null) => {
    if (starting) return;
    setStarting(true);
    try {
      const id = await startWith(game, choices, seed, lang);
      if (isShown.current) go(address(["game", id]), { replace: true });
    } catch (error) {
      setRefusal(error);
      setStarting(false);
    }
  };

  return {
    view,
    /** Their texts follow the settings that the player has changed. */
    levels: ((needsTrial && tried.result) || view)?.levels,
    choices,
    tables,
    starting,
    error: refusal ?? plain.error ?? varied.error ?? (needsTrial ? tried.error : undefined),
    change,
    reset: () => change(NO_CHOICES),
    start,
  };
}

export type SetUp = ReturnType<typeof useSetUp>;
