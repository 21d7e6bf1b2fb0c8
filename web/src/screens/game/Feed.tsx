import pencil from "icon:pencil";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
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

const instructionsOf = ({ view }: Table): EventView[] =>
  view.recent.find(({ number }) => number === 0)?.events.filter(({ kind }) => kind === "say") ?? [];

export function useTicks(table: Table) {
  const { id } = table.game;
  const { games } = useStore(ticks);
  const ticked = games.find(([game]) => game === id)?.[1] ?? [];
  const every = instructionsOf(table).map((_, at) => at);
  const set = (places: number[]) =>
    ticks.update({ games: [...games.filter(([game]) => game !== id).slice(1 - GAMES_KEPT), [id, places]] });
  return {
    ticked,
    set,
    left: every.filter((at) => !ticked.includes(at)).length,
    count: every.length,
    tickAll: () => set(every),
  };
}

/** What the rules say before the first question, as a list to tick off. */
function SetUpList({ table, events }: { table: Table; events: EventView[] }) {
  const t = messages.use();
  const { ticked, set } = useTicks(table);
  const instructions = instructionsOf(table);
  const toggle = (at: number) => set(ticked.includes(at) ? ticked.filter((each) => each !== at) : [...ticked, at]);
  return (
    <>
      {instructions.length > 0 && (
        <div class="set-up-list card">
          <h2>{t.setUp}</h2>
          <ul class="plain-list">
            {instructions.map(({ text, parts, help }, at) => (
              <li key={at}>
                <label>
                  <input type="checkbox" checked={ticked.includes(at)} onChange={() => toggle(at)} />
                  <span>
                    <Sentence text={text} parts={parts} />
                  </span>
                </label>
                <Asides onHelp={help && (() => table.open({ sheet: "help", help }))} />
              </li>
            ))}
          </ul>
        </div>
      )}
      <Events events={events.filter(({ kind }) => kind !== "say")} />
    </>
  );
}

/** The last answer's move and the corrections and commands since still hold. All before them is past. */
export function splitMoves(recent: MoveView[]): { past: MoveView[]; current: MoveView[] } {
  const first = Math.max(
    0,
    recent.findLastIndex((move) => !move.in_between),
  );
  return { past: recent.slice(0, first), current: recent.slice(first) };
}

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
      <Events events={move.events.filter(({ kind }) => kind !== "read")} open={open} />
    </li>
  );
  return useMemo(draw, [move, open, t]);
}

/** What belongs to no move. */
export function Aside({ table, events }: { table: Table; events: EventView[] }) {
  return (
    <div class={classes("move now aside", events.some((event) => event.heads_a_mend) && "mend")}>
      <Events events={events} open={table.open} now />
      <RedoButton table={table} />
    </div>
  );
}

interface FeedProps {
  table: Table;
  /** What the last input brought, if that is no move: what to put back after an undo, or what a typed line asked for. */
  aside: EventView[] | undefined;
  withPast: boolean;
  /** The last answer was tapped in, so the player need not be shown how it was read. */
  byTaps: boolean;
}

const GAP_PX = 6;

/** What to do now, with the turns before it scrolled away above. */
export function Feed({ table, aside, withPast, byTaps }: FeedProps) {
  const t = messages.use();
  const { view, game, open } = table;
  const { past, current } = splitMoves(view.recent);
  const scroller = useRef<HTMLElement>(null);
  const now = useRef<HTMLDivElement>(null);
  const { count, left } = useTicks(table);
  const isSetUp = view.lines === 0 && !aside && count > 0 && left === 0;

  // The feed asks for the height of what holds now, and gets it before the state does.
  useLayoutEffect(() => {
    const [box, block] = [scroller.current, now.current];
    if (!box || !block) return;
    const place = () => {
      const newest = block.lastElementChild;
      const first =
        block.querySelector<HTMLElement>(".notice") ??
        newest?.querySelector<HTMLElement>(byTaps ? ":scope > :not(.read)" : ":scope > *");
      const height = block.offsetHeight;
      const wanted = first && !isSetUp ? block.offsetTop + height - first.offsetTop + GAP_PX : 0;
      box.style.setProperty("--wanted", `${wanted}px`);
      box.style.setProperty("--needed", `${byTaps ? wanted : height}px`);
      box.scrollTop = box.scrollHeight - Math.max(wanted, box.clientHeight);
    };
    place();
    const observer = new ResizeObserver(() => requestAnimationFrame(place));
    observer.observe(box);
    return () => observer.disconnect();
  }, [view.lines, view.lang, view.redo, aside, byTaps, isSetUp]);

  const earlier = aside ? view.recent : past;
  const warnings = game.events.filter(({ kind }) => kind === "warning");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="feed" ref={scroller} aria-label={t.turns} tabIndex={0}>
      <div class="feed-past">
        {withPast && (view.recent[0]?.number ?? 0) > 0 && (
          <Button kind="plain" onClick={() => open({ sheet: "log" })}>
            {t.wholeLog}
          </Button>
        )}
        {withPast &&
          earlier.map((move) => (
            <div key={move.number} class="move past">
              <Events events={move.events} open={open} />
            </div>
          ))}
      </div>
      <div class={classes("feed-now", byTaps && "by-taps")} ref={now} aria-live="polite">
        {aside ? (
          <Aside key={`aside ${view.lines}`} table={table} events={aside} />
        ) : (
          <>
            <Events events={warnings} />
            {current.map(({ number, events }) => (
              <div key={number} class="move now">
                {number === 0 ? (
                  <SetUpList table={table} events={events} />
                ) : (
                  <Events events={events} open={open} now />
                )}
              </div>
            ))}
          </>
        )}
      </div>
    </section>
  );
}
