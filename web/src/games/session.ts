import type { EventView, GameReply, GameView, Input, RulesChoice } from "../engine/bridge";
import { type Arguments, type Call, type CallName, engine } from "../engine/engine";
import { handOver } from "../sharing/hand-over";
import { messages } from "../shell/messages";
import { Store } from "../shell/store";
import { shieldLastTap } from "../shell/taps";
import { type GameSummary, Overtaken, readGame, summaryOf, writeGame, writeSummary } from "../storage/games";
import { dismiss, notify } from "../ui/notices";
import { languageOf } from "./language";

export interface GameState {
  /** The stored view until the engine has opened the game. Undefined while there is none yet. */
  view: GameView | undefined;
  /** The events of the last reply that was not a refusal. */
  events: EventView[];
  rules: RulesChoice | null;
  /** An input is on its way, and any other is ignored. */
  busy: boolean;
  /** For `aria-busy`: an input is on its way, or the engine has not opened the game yet. A tap is kept meanwhile. */
  waiting: boolean;
  /** No game is stored under this id. */
  missing: boolean;
  /** Another tab has taken the game. `takeOver` takes it back. */
  elsewhere: boolean;
  /** Storage refused the last write, so the game lives only in this tab. */
  unsaved: boolean;
  /** Why the game could not be opened or the last input got no reply; see `errorText`. */
  error: unknown;
}

type GameCall = { [Name in CallName]: Arguments<Name> extends { game: number } ? Name : never }[CallName];

/** The script's name changes with its content, and so with any change to the engine. */
const BUILD = import.meta.url;

/** One game in this tab. Its save is the truth: any worker can take it up from there. */
export class Session {
  readonly id: string;
  readonly state = new Store<GameState>({
    view: undefined,
    events: [],
    rules: null,
    busy: false,
    waiting: true,
    missing: false,
    elsewhere: false,
    unsaved: false,
    error: undefined,
  });
  #save = "";
  #summary: GameSummary | undefined;
  /** An engine has checked every record of the save. Until then, no view of it is stored. */
  #isChecked = true;
  /** `lang` is the one that was asked for, which the rules may not speak. */
  #opened: { worker: object; game: number; lang: string } | undefined;
  #reading: Promise<void> = Promise.resolve();
  #unlock: (() => void) | undefined;

  constructor(id: string) {
    this.id = id;
  }

  /** The text of the terminal's save file, with whatever could not be stored. */
  get save(): string {
    return this.#save;
  }

  async begin(choice: Arguments<"start">): Promise<void> {
    await engine.run(async (call, worker) => {
      const reply = await call("start", choice);
      this.#opened = { worker, game: reply.game, lang: reply.view.lang };
      this.state.update({ rules: choice.rules });
      await this.#keep(reply);
      this.state.update({ view: reply.view, events: reply.events, waiting: false });
    });
  }

  /** Takes the game for this tab, as it is stored. It also tries again after an error. */
  readonly takeOver = (): void => {
    this.#unlock ??= takeLock(this.id, () => {
      this.#unlock = undefined;
      this.state.update({ elsewhere: true });
    });
    this.state.update({ elsewhere: false, error: undefined });
    this.#reading = this.#read();
    void this.#warmUp();
  };

  /** Lets other tabs have the game. */
  leave(): void {
    this.#unlock?.();
    this.#unlock = undefined;
  }

  /** Frees the engine's copy. The next call opens it again. */
  close(): void {
    const opened = this.#opened;
    if (!opened) return;
    this.#opened = undefined;
    engine
      .run(async (call, worker) => worker === opened.worker && call("close", { game: opened.game }))
      .catch(() => {});
  }

  /**
   * Stores the input's outcome, then shows it. Null means that it was ignored, or failed with `state.error`.
   * What `alongside` changes on the screen is drawn in one go with the reply.
   */
  readonly act = async (input: Input, alongside?: (reply: GameReply) => void): Promise<GameReply | null> => {
    shieldLastTap();
    if (this.state.value.busy || this.state.value.elsewhere) return null;
    this.state.update({ busy: true, waiting: true, error: undefined });
    try {
      await this.#reading;
      const reply = await engine.run(async (call, worker) => {
        const reply = await call("act", { game: await this.#open(call, worker), input });
        if (reply.save) await this.#keep(reply);
        return reply;
      });
      const events = reply.refusal ? this.state.value.events : reply.events;
      this.state.update({
        view: withUnchanged(this.state.value.view, reply.view),
        events,
        busy: false,
        waiting: false,
      });
      alongside?.(reply);
      return reply;
    } catch (error) {
      this.close();
      if (error instanceof Overtaken) await this.#catchUp();
      else this.state.update({ error });
      this.state.update({ busy: false, waiting: false });
      return null;
    }
  };

  /** Any other call about this game, such as `why` or `log`. */
  readonly ask = async <Name extends GameCall>(name: Name, args: Omit<Arguments<Name>, "game">) => {
    await this.#reading;
    return engine.run(async (call, worker) =>
      call(name, { ...args, game: await this.#open(call, worker) } as Arguments<Name>),
    );
  };

  /** Takes the game up from its save again. */
  readonly reopen = (): Promise<void> => {
    this.close();
    return this.#warmUp();
  };

  followLanguage(): void {
    if (this.#opened && this.#opened.lang !== languageOf(this.id)) void this.reopen();
  }

  async #read(): Promise<void> {
    if (this.state.value.unsaved) return;
    try {
      const stored = await readGame(this.id);
      if (!stored && !this.#save) return this.state.update({ missing: true, waiting: false });
      if (!stored || stored.summary.revision === this.#summary?.revision) return;
      this.close();
      const { summary, seen, save } = stored;
      this.#summary = summary;
      this.#save = save;
      this.#isChecked = seen !== undefined;
      const drawn = seen?.build === BUILD ? seen : undefined;
      this.state.update({ rules: summary.rules, missing: false, view: drawn?.view, events: drawn?.events ?? [] });
    } catch (error) {
      this.state.update({ error, waiting: false });
    }
  }

  async #warmUp(): Promise<void> {
    await this.#reading;
    if (!this.#save || this.#opened) return; // a game that has just begun is open already
    this.state.update({ waiting: true });
    await engine.run((call, worker) => this.#open(call, worker)).catch((error) => this.state.update({ error }));
    this.state.update({ waiting: this.state.value.busy });
  }

  async #catchUp(): Promise<void> {
    this.state.update({ unsaved: false });
    await this.#read();
    reportOvertaken();
    void this.#warmUp();
  }

  /** The game's number in this worker, which takes it up from the save if it does not have it. */
  async #open(call: Call, worker: object): Promise<number> {
    if (this.#opened?.worker === worker) return this.#opened.game;
    const lang = languageOf(this.id);
    const reply = await call("open", { save: this.#save, lang, is_kept: this.#isChecked });
    const { view, events } = this.state.value;
    const stillTrue = view?.lang === reply.view.lang && !reply.save;
    const shown = { view: reply.view, events: stillTrue ? events : reply.events };
    if (reply.save) await this.#keep(reply);
    else if (!stillTrue) await writeSummary(this.#summarise(reply.view), { build: BUILD, ...shown }).catch(() => {});
    this.#isChecked = true;
    this.#opened = { worker, game: reply.game, lang };
    this.state.update(shown);
    return reply.game;
  }

  #summarise(view: GameView): GameSummary {
    const { revision = 0, began = Date.now(), played = began } = this.#summary ?? {};
    return summaryOf(view, { id: this.id, revision, rules: this.state.value.rules, began, played });
  }

  /** If storage refuses, play goes on from memory, and the next write holds the whole save. */
  async #keep({ save: change, view, events, was_damaged }: GameReply): Promise<void> {
    const text = change?.text ?? "";
    const save = change?.whole ? text : this.#save + text;
    const before = this.#summarise(view);
    const summary = { ...before, revision: before.revision + 1, played: Date.now() };
    const wasUnsaved = this.state.value.unsaved;
    try {
      if (was_damaged) await (await import("../library/writing")).keepDamagedSave(view.title, this.#save);
      await writeGame(
        { summary, save, seen: { build: BUILD, view, events } },
        change?.whole || wasUnsaved ? null : text,
      );
      this.#summary = summary;
      if (wasUnsaved) {
        this.state.update({ unsaved: false });
        reportSaved(this);
      }
    } catch (problem) {
      if (problem instanceof Overtaken) throw problem;
      this.state.update({ unsaved: true });
      reportUnsaved(this, problem);
    }
    this.#save = save;
  }
}

function reused<Item>(before: Item[], now: Item[]): Item[] {
  const known = new Map(before.map((item) => [JSON.stringify(item), item]));
  return now.map((item) => known.get(JSON.stringify(item)) ?? item);
}

/** The new view, with the old one's objects for the moves and the state that are the same, so they are not drawn again. */
function withUnchanged(before: GameView | undefined, now: GameView): GameView {
  if (!before) return now;
  return { ...now, recent: reused(before.recent, now.recent), state: reused(before.state, now.state) };
}

/**
 * Takes a game for this tab, from any other that has it, and gives the function that lets it go.
 * Plain http has no Web Locks; there the revision check in storage alone keeps two tabs apart.
 */
function takeLock(id: string, onLost: () => void): () => void {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks
    ?.request(`automa-game-${id}`, { steal: true }, () => held)
    .catch((problem) => problem.name === "AbortError" && onLost());
  return release;
}

export function downloadSave(game: string, save: string): void {
  handOver(`${game}-${new Date().toISOString().slice(0, 10)}.automa`, save);
}

function reportUnsaved(session: Session, problem: unknown): void {
  const t = messages.now();
  const full = problem instanceof DOMException && problem.name === "QuotaExceededError";
  notify({
    id: `unsaved-${session.id}`,
    tone: "danger",
    text: `${full ? t.storageFull : t.storageRefused} ${t.exportOrLose}`,
    action: { label: t.exportGame, run: () => downloadSave(session.state.value.view?.game ?? "automa", session.save) },
    stays: true,
  });
}

export const reportSaved = (session: Session) => dismiss(`unsaved-${session.id}`);

const reportOvertaken = () => notify({ id: "overtaken", tone: "warning", text: messages.now().overtaken });
