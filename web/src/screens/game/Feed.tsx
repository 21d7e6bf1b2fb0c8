import down from "icon:chevron-down";
import pencil from "icon:pencil";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EventView, MoveView } from "../../engine/bridge";
import { useMessages } from "../../i18n/i18n";
import { Button, Icon } from "../../ui";
import { Events } from "./Events";
import { messages } from "./messages";
import { SetUpList } from "./SetUpList";
import type { Table } from "./table";

/** The last answer's move and the corrections and commands since still hold. All before them is past. */
export function splitMoves(recent: MoveView[]): { past: MoveView[]; current: MoveView[] } {
  const first = Math.max(
    0,
    recent.findLastIndex((move) => !move.in_between),
  );
  return { past: recent.slice(0, first), current: recent.slice(first) };
}

/** Moves with their numbers. A tap on what was given mends it. */
export function Log({ table, moves }: { table: Table; moves: MoveView[] }) {
  const t = useMessages(messages);
  return (
    <ol class="plain-list log">
      {moves.map((move) => (
        <li key={move.number} class="move past">
          {move.number > 0 && (
            <button type="button" class="log-line" onClick={() => table.open({ sheet: "fix", move })}>
              <span class="log-number">{move.number}</span>
              <span class="log-typed">{move.typed || t.goOn}</span>
              <span class="visually-hidden">{t.mend}</span>
              <Icon path={pencil} />
            </button>
          )}
          <Events events={move.events.filter(({ kind }) => kind !== "read")} open={table.open} />
        </li>
      ))}
    </ol>
  );
}

interface FeedProps {
  table: Table;
  /** What the last input brought, if that is no move: what to put back after an undo, or what a typed line asked for. */
  aside: EventView[] | undefined;
  withPast: boolean;
}

const SLACK_PX = 24;

/** What to do now, with the turns before it scrolled away above. */
export function Feed({ table, aside, withPast }: FeedProps) {
  const t = useMessages(messages);
  const { view, game, open } = table;
  const { past, current } = splitMoves(view.recent);
  const scroller = useRef<HTMLElement>(null);
  const now = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const measure = () => {
    const box = scroller.current;
    if (box) setHasMore(box.scrollHeight - box.scrollTop - box.clientHeight > SLACK_PX);
  };

  // The feed asks for the height of what holds now, and gets it before the state does.
  useLayoutEffect(() => {
    const [box, block] = [scroller.current, now.current];
    if (!box || !block) return;
    const place = () => {
      box.style.setProperty("--needed", `${block.offsetHeight}px`);
      const newest = block.lastElementChild as HTMLElement | null;
      box.scrollTop = (current.length > 1 && !aside && newest ? newest : block).offsetTop;
      measure();
    };
    place();
    const observer = new ResizeObserver(() => requestAnimationFrame(place));
    observer.observe(box);
    return () => observer.disconnect();
  }, [view.lines, view.lang, view.redo, aside]);

  const earlier = aside ? view.recent : past;
  const warnings = game.events.filter(({ kind }) => kind === "warning");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="feed" ref={scroller} aria-label={t.turns} tabIndex={0} onScroll={measure}>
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
      <div class="feed-now" ref={now} aria-live="polite">
        {aside ? (
          <div key={`aside ${view.lines}`} class="move now aside">
            <Events events={aside} open={open} />
          </div>
        ) : (
          <>
            <Events events={warnings} />
            {current.map(({ number, events }) => (
              <div key={number} class="move now">
                {number === 0 ? <SetUpList table={table} events={events} /> : <Events events={events} open={open} />}
              </div>
            ))}
          </>
        )}
      </div>
      <div class="feed-more">
        {hasMore && (
          <Button icon={down} onClick={() => scroller.current?.scrollBy({ top: scroller.current.clientHeight * 0.7 })}>
            {t.readOn}
          </Button>
        )}
      </div>
    </section>
  );
}
