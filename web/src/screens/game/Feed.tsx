import pencil from "icon:pencil";
import { useMemo } from "preact/hooks";
import { Sentence } from "../../controls";
import type { EventView, MoveView } from "../../engine/bridge";
import { useStore } from "../../shell/store";
import { remembered } from "../../storage/preferences";
import { Button, classes, Icon } from "../../ui";
import { Asides, Events } from "./Events";
import { RedoButton } from "./GameBar";
import { messages } from "./messages";
import type { Table } from "./table";

const GAMES_KEPT = 10;
const ticks = remembered("ticks", { games: [] as [string, number[]][] });

/** A list of several instructions `isOpen` until all are ticked. */
export function useTicks({ game: { id }, view }: Table) {
  const { games } = useStore(ticks);
  const ticked = games.find(([game]) => game === id)?.[1] ?? [];
  const instructions =
    view.recent.find(({ number }) => number === 0)?.events.filter(({ kind }) => kind === "say") ?? [];
  const set = (places: number[]) =>
    ticks.update({ games: [...games.filter(([game]) => game !== id).slice(1 - GAMES_KEPT), [id, places]] });
  const isOpen = instructions.length > 1 && instructions.some((_, at) => !ticked.includes(at));
  return { instructions, ticked, set, isOpen, tickAll: () => set([...instructions.keys()]) };
}

/** What the rules say before the first question, as a list to tick off. */
function SetUpList({ table, events, wide }: { table: Table; events: EventView[]; wide: boolean }) {
  const t = messages.use();
  const { instructions, ticked, set, isOpen } = useTicks(table);
  const folded = instructions.length > 1 && !isOpen;
  const toggle = (at: number) => set(ticked.includes(at) ? ticked.filter((each) => each !== at) : [...ticked, at]);
  return (
    <>
      {instructions.length > 0 && (
        <details class="set-up-list card" open={!folded}>
          <summary>
            <h2>{t.setUp}</h2>
          </summary>
          <ul class="plain-list">
            {instructions.map(({ text, parts, help }, at) => (
              <li key={at} class="beside close">
                <label class="beside tight">
                  <input type="checkbox" checked={ticked.includes(at)} onChange={() => toggle(at)} />
                  <span>
                    <Sentence text={text} parts={parts} />
                  </span>
                </label>
                <Asides open={table.open} help={help} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {(wide || !isOpen) && <Events events={events.filter(({ kind }) => kind !== "say")} />}
    </>
  );
}

/** The last answer's move and the corrections and commands since still hold. All before them is past. */
export function currentMoves(recent: MoveView[]): MoveView[] {
  const answered = recent.findLastIndex((move) => !move.in_between);
  return recent.slice(Math.max(0, answered));
}

const unread = (events: EventView[]) => events.filter(({ kind }) => kind !== "read");

/** What a line held, drawn as it was read. Whoever taps has never seen it typed. */
export function Given({ move }: { move: MoveView }) {
  const t = messages.use();
  const read = move.events.filter(({ kind }) => kind === "read");
  if (read.length === 0) return <>{t.goOn}</>;
  return <>{read.map(({ text, parts }, at) => [<Sentence key={at} text={text} parts={parts} />, " "])}</>;
}

/** Moves with their numbers. A tap on what was given mends it. */
export function Log({ table, moves }: { table: Table; moves: MoveView[] }) {
  return (
    <ol class="plain-list log">
      {moves.map((move) => (
        <Logged key={move.number} move={move} open={table.open} />
      ))}
    </ol>
  );
}

function Logged({ move, open }: { move: MoveView; open: Table["open"] }) {
  const t = messages.use();
  const draw = () => (
    <li class="move past">
      {move.number > 0 && (
        <button type="button" class="log-line beside tight" onClick={() => open({ sheet: "fix", move })}>
          <span class="log-number">{move.number}</span>
          <span class="log-typed">
            <Given move={move} />
          </span>
          <span class="visually-hidden">{t.mend}</span>
          <Icon path={pencil} />
        </button>
      )}
      <Events events={unread(move.events)} open={open} />
    </li>
  );
  return useMemo(draw, [move, open, t]);
}

/** What belongs to no move. */
export function Aside({
  table,
  events,
  close,
}: {
  table: Table;
  events: EventView[];
  close?: (() => void) | undefined;
}) {
  const t = messages.use();
  const hidesStep = currentMoves(table.view.recent).some((move) => unread(move.events).length > 0);
  return (
    <div class={classes("move now aside", events.some((event) => event.heads_a_mend) && "mend")}>
      <Events events={events} open={table.open} now />
      <div class="row spread">
        <RedoButton table={table} />
        {close && hidesStep && (
          <Button kind="plain" onClick={close}>
            {t.showStep}
          </Button>
        )}
      </div>
    </div>
  );
}

interface FeedProps {
  table: Table;
  /** What the last input brought, if that is no move: what to put back after an undo, or what a typed line asked for. */
  aside: EventView[] | undefined;
  closeAside?: (() => void) | undefined;
  /** The line that was tapped in, so that the player need not be shown how it was read. */
  tapped: number | undefined;
  wide?: boolean;
}

/** What to do now. All that came before is in the log. */
export function Feed({ table, aside, closeAside, tapped, wide = true }: FeedProps) {
  const t = messages.use();
  const { view, game, open } = table;
  const warnings = game.events.filter(({ kind }) => kind === "warning");
  const draw = ({ number, events }: MoveView) => {
    if (number === 0) return <SetUpList table={table} events={events} wide={wide} />;
    return <Events events={number === tapped ? unread(events) : events} open={open} now />;
  };
  return (
    <section class="feed" aria-label={t.turns} aria-live="polite">
      {aside ? (
        <Aside key={`aside ${view.lines}`} table={table} events={aside} close={closeAside} />
      ) : (
        <>
          <Events events={warnings} />
          {currentMoves(view.recent).map((move) => (
            <div key={move.number} class="move now">
              {draw(move)}
            </div>
          ))}
        </>
      )}
    </section>
  );
}
