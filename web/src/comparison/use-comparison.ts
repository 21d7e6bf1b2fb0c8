import { useEffect, useMemo } from "preact/hooks";
import type { ComparisonView, RulesChoice } from "../engine/bridge";
import { language, useLanguage } from "../i18n/i18n";
import { filesVersion } from "../library/library";
import { Store, useStore } from "../shell/store";
import { callHelper, useWarmHelper } from "./helper";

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

  /** A run that is playing takes up the language with its next batch. */
  async reword(): Promise<void> {
    const tally = this.#tally;
    if (!tally || this.#attempt) return;
    const view = await this.#view(tally);
    if (this.#tally === tally) this.standing.update({ view });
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

/** Other rules, or a change to the user's files, begin afresh: no figure outlives the rules that it came from. */
export function useComparison(sides: RulesChoice[], seed: number, games: number) {
  useWarmHelper();
  const version = useStore(filesVersion);
  const run = useMemo(() => new Run(sides, seed, games), [JSON.stringify(sides), seed, games, version]);
  const lang = useLanguage();

  useEffect(() => {
    const warming = setTimeout(() => run.warm(), WARM_AFTER_MS);
    return () => {
      clearTimeout(warming);
      run.stop();
    };
  }, [run]);
  useEffect(() => void run.reword().catch((error) => run.standing.update({ error })), [lang]);

  return { ...useStore(run.standing), start: () => run.start(), stop: () => run.stop() };
}
