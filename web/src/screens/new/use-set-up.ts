import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../engine/engine";
import { useCall } from "../../engine/use-call";
import { startGame } from "../../games/games";
import { type Choices, lastChoices, NO_CHOICES, rememberChoices } from "../../own/choices";
import { ownTables, useOwnFiles } from "../../own/files";
import { address } from "../../shell/address";
import { go } from "../../shell/router";
import { type Files, userFiles } from "../../storage/files";
import { choicesIn, rulesOf } from "./choosing";

const tablesFor = (game: string, files: Files = {}) =>
  ownTables(Object.keys(files)).filter((each) => each.game === game);
const isEmpty = (part: object | undefined) => Object.keys(part ?? {}).length === 0;

/** The choices on screen, what the engine says of them, and the start. Only the start waits for the engine. */
export function useSetUp(game: string, query: URLSearchParams, lang: string) {
  const [given] = useState(() => choicesIn(query));
  const [choices, setChoices] = useState(() => given ?? lastChoices(game));
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  const tables = tablesFor(game, useOwnFiles());

  // House rules decide which levels, settings and tables there are, and only then can those be tried.
  const plain = useCall("set_up", { rules: { game }, lang });
  const varied = useCall("set_up", starting ? null : { rules: { game, variants: choices.variants }, lang });
  const view = varied.result ?? plain.result;
  const rules = rulesOf(game, choices, view, tables);
  const isSettled = !starting && !varied.pending && varied.error === undefined;
  const lacksLevel = choices.level !== null && !view?.levels.some(({ name }) => name === choices.level);
  const needsTrial = isSettled && (lacksLevel || !isEmpty(rules.settings) || !isEmpty(rules.data));
  const tried = useCall("set_up", needsTrial ? { rules, lang } : null);

  const change = (part: Partial<Choices>) => {
    const next = { ...choices, ...part };
    setChoices(next);
    setRefusal(undefined);
    rememberChoices(game, next);
  };

  // What was chosen last may have been deleted since. What an address asks for is refused in words instead.
  const known = plain.pending ? undefined : plain.result?.variants.map(({ id }) => id);
  useEffect(() => {
    const isGone = (id: string) => known?.includes(id) === false && !given?.variants.includes(id);
    if (choices.variants.some(isGone)) change({ variants: choices.variants.filter((id) => !isGone(id)) });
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
      const own = tablesFor(game, await userFiles());
      const needsView = own.length > 0 || !isEmpty(choices.settings);
      const latest = needsView ? await call("set_up", { rules: { game, variants: choices.variants }, lang }) : view;
      const id = await startGame({ rules: rulesOf(game, choices, latest, own), seed, lang });
      rememberChoices(game, choices);
      if (isShown.current) go(address(["game", id]), { replace: true });
    } catch (error) {
      setRefusal(error);
      setStarting(false);
    }
  };

  return {
    view,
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
