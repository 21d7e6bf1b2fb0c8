import { useEffect, useMemo, useState } from "preact/hooks";
import type { ComparisonView, RulesChoice } from "../engine/bridge";
import { type Call, Engine, engine } from "../engine/engine";
import { language, useLanguage } from "../i18n/i18n";
import { filesVersion } from "../library/library";
import { Store, useStore } from "../shell/store";
import { useAsked } from "../shell/use-asked";

const IDLE_MS = 60_000;
let helper: Engine | undefined;
let users = 0;
let ending: ReturnType<typeof setTimeout> | undefined;

/** The engine that plays comparisons, so that no tap ever waits behind their games. */
async function helperEngine(): Promise<Engine> {
  // Side by side, the two would download the same files twice. If the main one fails, this one finds out why.
  if (!helper && engine.status.value.state === "loading") await engine.run(async () => {}).catch(() => {});
  helper ??= new Engine();
  return helper;
}

const callHelper: Call = async (name, args) => (await helperEngine()).call(name, args);

function release(): void {
  helper?.end();
  helper = undefined;
}

/** Starts that engine ahead of the first tap. It gives its memory back a while after the last user has gone. */
export function useWarmHelper(): void {
  useEffect(() => {
    users += 1;
    clearTimeout(ending);
    void helperEngine().then((started) => started.start());
    return () => {
      users -= 1;
      if (users === 0) ending = setTimeout(release, IDLE_MS);
    };
  }, []);
}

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

const SMALLEST_BATCH = 10;
const BATCH_MS = 500;
const LARGEST_BATCH = 2000;
const WARM_AFTER_MS = 300; // a form may change the rules several times in a row

interface Standing {
  running: boolean;
  /** How many games are wanted. `view.games` have been played. */
  goal: number;
  view: ComparisonView | undefined;
  error: unknown;
}

/** The games of two sets of rules. They are played in the order of their seeds, so it can stop and go on anywhere. */
class Run {
  readonly standing: Store<Standing>;
  readonly #sides: RulesChoice[];
  readonly #seed: number;
  readonly #games: number;
  #tally: string | null = null;
  #attempt: object | undefined;

  constructor(sides: RulesChoice[], seed: number, games: number) {
    this.#sides = sides;
    this.#seed = seed;
    this.#games = games;
    this.standing = new Store<Standing>({ running: false, goal: games, view: undefined, error: undefined });
  }

  /** One game makes the engine load both sets of rules and their words. A fault comes again at the tap, and is told then. */
  warm(): void {
    if (this.#attempt) return;
    callHelper("simulate", { sides: this.#sides, seed: this.#seed, first: 0, games: 1 })
      .then((tally) => this.#view(tally))
      .catch(() => {});
  }

  async start(): Promise<void> {
    const attempt = {};
    this.#attempt = attempt;
    const { goal } = this.standing.value;
    this.standing.update({ running: true, error: undefined, goal: this.#played < goal ? goal : goal + this.#games });
    try {
      await this.#play(attempt);
    } catch (error) {
      if (this.#attempt === attempt) this.standing.update({ error });
    }
    if (this.#attempt === attempt) this.stop();
  }

  /** The batch that is under way is dropped. The engine stays, so that the next run begins at once. */
  stop(): void {
    this.#attempt = undefined;
    this.standing.update({ running: false });
  }

  get #played(): number {
    return this.standing.value.view?.games ?? 0;
  }

  #view(tally: string): Promise<ComparisonView> {
    return callHelper("comparison", { sides: this.#sides, tally, lang: language.value });
  }

  async #play(attempt: object): Promise<void> {
    let size = SMALLEST_BATCH;
    while (this.#played < this.standing.value.goal) {
      const began = performance.now();
      const games = Math.min(size, this.standing.value.goal - this.#played);
      const batch = { sides: this.#sides, seed: this.#seed, first: this.#played, games, tally: this.#tally };
      const tally = await callHelper("simulate", batch);
      if (this.#attempt !== attempt) return;
      const view = await this.#view(tally);
      if (this.#attempt !== attempt) return;
      this.#tally = tally;
      this.standing.update({ view });
      const growth = Math.min(4, BATCH_MS / (performance.now() - began));
      size = Math.min(LARGEST_BATCH, Math.max(SMALLEST_BATCH, Math.ceil(size * growth)));
    }
  }
}

/** Other rules, another language or a change to the user's files, begin afresh: no figure outlives the rules that it came from. */
export function useComparison(sides: RulesChoice[], seed: number, games: number) {
  useWarmHelper();
  const [version, lang] = [useStore(filesVersion), useLanguage()];
  const run = useMemo(() => new Run(sides, seed, games), [JSON.stringify(sides), seed, games, version, lang]);

  useEffect(() => {
    const warming = setTimeout(() => run.warm(), WARM_AFTER_MS);
    return () => {
      clearTimeout(warming);
      run.stop();
    };
  }, [run]);

  return { ...useStore(run.standing), start: () => run.start(), stop: () => run.stop() };
}
