import pencil from "icon:pencil";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Sentence } from "../../controls";
import type { EventView, MoveView } from "../../engine/bridge";
import { Button, Icon } from "../../ui";
import { classes } from "../../ui/classes";
import { Events } from "./Events";
import { RedoButton } from "./GameBar";
import { messages } from "./messages";
import { SetUpList, useTicks } from "./SetUpList";
import type { Table } from "./table";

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
        <button type="button" class="log-line" onClick={() => open({ sheet: "fix", move })}>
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
