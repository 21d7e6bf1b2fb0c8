import undoIcon from "icon:arrow-back-up";
import keepIcon from "icon:bookmark-plus";
import stateIcon from "icon:layout-grid";
import againIcon from "icon:refresh";
import { useEffect, useRef, useState } from "preact/hooks";
import { images } from "../../../controls";
import type { EventView, GameReply, GameView, Input, LevelView, Played } from "../../../engine/bridge";
import { type Arguments, type Call, type CallName, engine } from "../../../engine/engine";
import { Faults } from "../../../engine/errors";
import type { Game } from "../../../games/games";
import { useLanguage } from "../../../i18n/i18n";
import { ErrorNotice } from "../../../shell/ErrorNotice";
import { Store, useStore } from "../../../shell/store";
import { shieldLastTap } from "../../../shell/taps";
import { Button, classes, IconButton, Notice, Progress } from "../../../ui";
import { Ending } from "../../end/Ending";
import { Dock } from "../../game/Dock";
import { currentMoves, Feed } from "../../game/Feed";
import { TurnStrip } from "../../game/GameBar";
import { useColumn } from "../../game/layout";
import { messages as gameMessages } from "../../game/messages";
import { State } from "../../game/State";
import { Sheets } from "../../game/sheets/Sheets";
import type { Opened, Table } from "../../game/table";
import { messages } from "./messages";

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

interface TrialProps {
  trial: TrialGame;
  /** The game is replayed when this changes. */
  soundAt: number;
  /** The text has an error, so these are earlier rules. */
  behind: boolean;
  /** Out of sight it waits, so that the engine is free for checking. */
  shown: boolean;
  onKeep: ((game: TrialGame) => void) | undefined;
}

export function Trial(props: TrialProps) {
  const { trial, soundAt, shown } = props;
  const t = messages.use();
  const lang = useLanguage();
  const { reply, error } = useStore(trial.state);
  useEffect(() => () => trial.close(), [trial]);
  useEffect(() => void (shown && trial.replay(lang)), [trial, soundAt, lang, shown]);

  if (reply && error === undefined) return <Playing {...props} view={reply.view} />;
  return (
    <div class="text-padded">
      {error === undefined && <Progress label={t.trial} />}
      {error instanceof Faults && props.behind ? (
        <Notice>{t.noTrial}</Notice>
      ) : (
        <ErrorNotice error={error} action={<Button onClick={() => trial.startOver()}>{t.startOver}</Button>} />
      )}
    </div>
  );
}

function Playing({ trial, view, behind, shown, onKeep }: TrialProps & { view: GameView }) {
  const t = messages.use();
  const words = gameMessages.use();
  const { played, levels, reply, busy } = trial.state.value;
  const game = { id: "", events: reply?.events ?? [], waiting: busy, ask: trial.ask }; // it is no stored game
  const column = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<Opened[]>([]);
  const [looked, setLooked] = useState<EventView[]>();
  const aside = looked === game.events ? looked : undefined;
  const table: Table = {
    game,
    view,
    open: (sheet) => setOpened((below) => [...below, sheet]),
    async send(input) {
      const reply = await trial.act(input);
      if (reply && !reply.refusal) setOpened([]);
      if (reply?.look || reply?.events.some((event) => event.heads_a_mend)) setLooked(reply.events);
      return reply;
    },
  };
  // An edit that changes the question's type needs a fresh control.
  const turn = JSON.stringify([currentMoves(view.recent)[0]?.number, view.question?.id, view.question?.type]);
  const readOn = useColumn(column, [turn, view.lines, aside, shown]);

  return (
    <div class={classes("game narrow trial", view.ending && "over")}>
      <div class="trial-bar beside small">
        {onKeep && (
          <Button kind="plain" icon={keepIcon} onClick={() => onKeep(trial)}>
            {t.keepExample}
          </Button>
        )}
        <IconButton icon={stateIcon} label={words.state} onClick={() => table.open({ sheet: "state" })} />
        <IconButton icon={undoIcon} label={words.undo} disabled={!view.undo} onClick={() => table.send({ undo: 1 })} />
        <IconButton icon={againIcon} label={t.startOver} onClick={() => trial.startOver()} />
      </div>
      <div class="game-middle" ref={column}>
        {levels.length > 1 && view.lines === 0 && (
          <label class="trial-level small beside tight">
            {t.level}
            <select value={view.level?.value} onChange={(event) => trial.startOver(event.currentTarget.value)}>
              {levels.map(({ name, label }) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        {behind && <p class="trial-note small">{t.behind}</p>}
        {view.lines < played.length && <p class="trial-note small">{t.replayed(view.lines, played.length)}</p>}
        {!view.ending && <TurnStrip table={table} wide={false} />}
        {!view.ending && <State table={table} brief squeezed />}
        {view.ending && !aside ? (
          <div class="game-end stack tight">
            <Ending view={view} rules={null} />
          </div>
        ) : (
          <Feed key={trial.state.value.replays} table={table} aside={aside} tapped={undefined} />
        )}
        <Dock table={table} wide={false} undone={undefined} turn={turn} readOn={readOn} />
      </div>
      <Sheets table={table} opened={opened} close={() => setOpened((all) => all.slice(0, -1))} />
    </div>
  );
}
