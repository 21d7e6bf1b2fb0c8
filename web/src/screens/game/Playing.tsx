import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { images } from "../../controls";
import type { EventView, GameReply, GameView, Input, Json, QuestionView } from "../../engine/bridge";
import type { Game } from "../../games/games";
import { go } from "../../shell/router";
import { useLoaded } from "../../shell/use-asked";
import { Button, classes } from "../../ui";
import { Ending } from "../end/Ending";
import { keptAnswer } from "./Answer";
import { Commands, Dock } from "./Dock";
import { Aside, currentMoves, Feed, Log, useTicks } from "./Feed";
import { GameBar, TurnStrip } from "./GameBar";
import { useColumn, useRoom } from "./layout";
import { messages } from "./messages";
import { State } from "./State";
import { type Opened, rulesAddress, type Table } from "./table";

const WIDE_REM = 48;

/** Instructions that belong to no move say what to put back, and are still there after a reload. */
const putsBack = (events: EventView[]) => events.some(({ kind, parts }) => kind === "say" && !parts);

/** Whether a reply's events are simply those of its last move. */
const isPlainMove = ({ events, view, look }: GameReply, linesBefore: number) =>
  !look && view.lines > linesBefore && !events.some(({ kind }) => kind === "info");

/** What a mend says holds until the next line, in whichever reply it came. */
function ofMend(events: EventView[]): EventView[] | undefined {
  const first = events.findIndex((event) => event.heads_a_mend);
  return first < 0 ? undefined : [...events.slice(0, first).filter(isWarning), ...events.slice(first)];
}

const isWarning = ({ kind }: EventView) => kind === "warning";

/** A correction or a command leaves the turn, and so a half-given answer, as it is. */
const turnOf = ({ recent, question }: GameView) => [currentMoves(recent)[0]?.number, question?.id].join(" ");

/** The game on one side of its pause. While that holds, the question waits behind a button. */
function aroundPause(view: GameView, holds: boolean): GameView {
  const { pause, question } = view;
  if (!pause || !question) return view;
  const cut = holds ? [0, pause.events] : [pause.events];
  const step = view.recent
    .filter(({ number }) => holds || number >= pause.move)
    .map((move) => (move.number === pause.move ? { ...move, events: move.events.slice(...cut) } : move));
  if (!holds) return { ...view, recent: step };
  const { label, text, progress, in_sight } = pause;
  const silent = { text: "", parts: [], help: null, hints: [], has_why: false, may_roll: false };
  const noButtons = { offers: [], buttons: [], suggestions: [], changes: [], keeps: [], reminders: [] };
  const waiting: QuestionView = { ...question, ...silent, label, type: null, default: null, ...noButtons };
  return { ...view, recent: step, question: waiting, progress, in_sight, turns: { sides: [], at: 0, text } };
}

export function Playing({ game, view, trouble }: { game: Game; view: GameView; trouble: ComponentChildren }) {
  const t = messages.use();
  const column = useRef<HTMLDivElement>(null);
  const { wide, short } = useRoom(WIDE_REM);
  const [opened, setOpened] = useState<Opened[]>([]);
  const Sheets = useLoaded(() => import("./sheets/Sheets"))?.Sheets;
  const [told, setTold] = useState(() => (!view.ending && putsBack(game.events) ? game.events : undefined));
  // A reply that replaces these events, such as one in another language, ends the aside.
  const mend = useMemo(() => ofMend(game.events), [game.events]);
  const aside = mend ?? (told === game.events ? told : undefined);
  const [tapped, setTapped] = useState<number>();
  const answers = useRef(new Map<number, { question: string | undefined; answer: Json }>()).current;

  const turn = turnOf(view);
  const kept = keptAnswer(game.id, turn);
  // Whoever comes back by an undo, or has begun to answer, is past the pause.
  const [pausedAt, setPausedAt] = useState(kept.read().draft || aside ? "" : turn);
  const isPaused = view.pause !== null && pausedAt === turn;

  // A mend says itself what has changed. What the last move changed would contradict that.
  const shown = useMemo(
    () => (mend ? { ...view, state: view.state.map((piece) => ({ ...piece, before: null, gone: null })) } : view),
    [view, mend],
  );

  const table: Table = {
    game,
    view: shown,
    open: useCallback((sheet) => setOpened((below) => [...below, sheet]), []),
    async send(input: Input) {
      if ("answer" in input && !game.busy)
        answers.set(view.lines, { question: view.question?.id, answer: input.answer });
      const reply = await game.act(input, (reply) => {
        if (reply.refusal) return;
        setOpened([]);
        // As in the terminal, whoever types gets no pause: the next line would answer a question unseen.
        const goesOn = reply.view.lines > view.lines && !("line" in input);
        if (turnOf(reply.view) !== turn) kept.forget();
        if (turnOf(reply.view) !== turn) setPausedAt(goesOn ? turnOf(reply.view) : "");
        if ("answer" in input || "default" in input) setTapped(reply.view.lines);
        else if (reply.view.lines <= (tapped ?? 0)) setTapped(undefined);
        setTold(isPlainMove(reply, view.lines) ? undefined : reply.events);
      });
      if (reply?.look === "rules") go(rulesAddress(table));
      if (reply?.look === "quit") void game.reopen().then(() => go("#/"));
      return reply;
    },
  };

  const step: Table = {
    ...table,
    view: useMemo(() => aroundPause(shown, isPaused), [shown, isPaused]),
    async send(input) {
      if (!isPaused || !("default" in input)) return table.send(input);
      setPausedAt("");
      return null;
    },
  };

  useEffect(() => {
    images.set({});
    game.ask("images", {}).then(
      (found) => images.set(found),
      () => {}, // The words stand without them, and a dead engine is reported elsewhere.
    );
  }, [game.id]);

  const isSettingUp = useTicks(table).isOpen;
  const readOn = useColumn(column, [turn, view.lang, view.lines, aside, wide, short, isPaused, isSettingUp]);

  const given = answers.get(view.lines);
  const undone = view.redo !== null && given?.question === view.question?.id ? given?.answer : undefined;

  return (
    <div class={classes("game", wide ? "wide" : "narrow", short && "short", view.ending && "over")}>
      <div class="rem-gauge" />
      <GameBar table={step} wide={wide} />
      <main>
        {wide && <RecentLog table={table} />}
        <div class="game-middle" ref={column}>
          {trouble}
          {!view.ending && <TurnStrip table={step} wide={wide} />}
          {!wide && !short && !view.ending && <State table={step} brief squeezed={!step.view.in_sight} />}
          {view.ending && (mend || !aside) ? (
            <div class="game-end stack tight" aria-live="polite">
              {mend && <Aside table={table} events={mend} />}
              <Ending view={view} rules={game.rules} />
              <Button kind="plain" onClick={() => table.open({ sheet: "log" })}>
                {t.wholeLog}
              </Button>
            </div>
          ) : (
            <Feed
              table={step}
              aside={aside}
              closeAside={mend ? undefined : () => setTold(undefined)}
              tapped={tapped}
              wide={wide}
            />
          )}
          <Dock table={step} wide={wide} undone={undone} turn={`${turn} ${isPaused}`} kept={kept} readOn={readOn} />
          {!wide && short && <State table={step} brief />}
        </div>
        {wide && (
          <div class="game-side stack">
            <State table={step} brief={isPaused} />
            <Commands table={table} />
          </div>
        )}
      </main>
      {Sheets && <Sheets table={table} opened={opened} close={() => setOpened((all) => all.slice(0, -1))} />}
    </div>
  );
}

function RecentLog({ table }: { table: Table }) {
  const t = messages.use();
  const { recent, lines } = table.view;
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight), [lines]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="game-log" aria-label={t.log} ref={box} tabIndex={0}>
      <div class="game-log-head row spread small">
        <h2>{t.log}</h2>
        <Button kind="plain" onClick={() => table.open({ sheet: "log" })}>
          {t.wholeLog}
        </Button>
      </div>
      <Log table={table} moves={recent} />
    </section>
  );
}
