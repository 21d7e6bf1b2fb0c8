import { images } from "../../../controls";
import type { GameReply, Input, LevelView, Played } from "../../../engine/bridge";
import { type Arguments, type Call, type CallName, engine } from "../../../engine/engine";
import type { Game } from "../../../games/games";
import { Store } from "../../../shell/store";
import { shieldLastTap } from "../../../shell/taps";

interface TrialState {
  reply?: GameReply;
  levels: LevelView[];
  /** The author's inputs. They outlast an edit that they do not fit, since the next one may fit them again. */
  played: Played[];
  busy: boolean;
  replays: number;
  error?: unknown;
}

const newSeed = () => Math.floor(Math.random() * 10_000);

/** A game that lives only here: it is its seed and its inputs, played under whatever the rules have become. */
export class TrialGame {
  readonly state = new Store<TrialState>({ levels: [], played: [], busy: false, replays: 0 });
  readonly #file: string;
  #lang = "en";
  #seed = newSeed();
  #level: string | null = null;
  #opened: { worker: object; game: number } | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  async replay(lang = this.#lang): Promise<void> {
    this.#lang = lang;
    await engine.run((call, worker) => this.#start(call, worker)).catch((error) => this.state.update({ error }));
  }

  startOver(level = this.#level): Promise<void> {
    [this.#seed, this.#level] = [newSeed(), level];
    this.state.update({ played: [] });
    return this.replay();
  }

  close(): void {
    engine.run((call, worker) => this.#close(call, worker)).catch(() => {});
  }

  readonly ask = ((name: CallName, args: object) =>
    engine.run(async (call, worker) =>
      call(name, { ...args, game: await this.#number(call, worker) } as Arguments<CallName>),
    )) as Game["ask"];

  async act(input: Input): Promise<GameReply | null> {
    if (this.state.value.busy) return null;
    shieldLastTap();
    this.state.update({ busy: true });
    try {
      return await engine.run(async (call, worker) => {
        const game = await this.#number(call, worker);
        const reply = await call("act", { game, input });
        if (reply.look === "quit") await this.#close(call, worker);
        else if (reply.look) this.state.update({ reply });
        else if (!reply.refusal) this.state.update({ reply, played: await call("trial_inputs", { game }) });
        return reply;
      });
    } catch (error) {
      this.state.update({ error });
      return null;
    } finally {
      this.state.update({ busy: false });
    }
  }

  async #number(call: Call, worker: object): Promise<number> {
    return this.#opened?.worker === worker ? this.#opened.game : this.#start(call, worker);
  }

  async #close(call: Call, worker: object): Promise<void> {
    const opened = this.#opened;
    this.#opened = undefined;
    if (opened?.worker === worker) await call("close", { game: opened.game });
  }

  async #start(call: Call, worker: object): Promise<number> {
    await this.#close(call, worker);
    const { played, replays } = this.state.value;
    const choice = { file: this.#file, lang: this.#lang, seed: this.#seed, level: this.#level, played };
    const { reply, levels } = await call("trial", choice);
    this.#opened = { worker, game: reply.game };
    images.set(await call("images", { game: reply.game }));
    this.state.update({ reply, levels, replays: replays + 1, error: undefined });
    return reply.game;
  }
}
