import whyIcon from "icon:help-circle";
import helpIcon from "icon:info-square-rounded";
import { useMemo } from "preact/hooks";
import { Emblem, Sentence } from "../../controls";
import type { EventView } from "../../engine/bridge";
import { Icon, Notice } from "../../ui";
import { messages } from "./messages";
import type { Table } from "./table";

/** The links at the end of a sentence. They are as large as any target, and take no more room than a word. */
export function Asides({ onWhy, onHelp }: { onWhy?: (() => void) | undefined; onHelp?: (() => void) | undefined }) {
  const t = messages.use();
  if (!onWhy && !onHelp) return null;
  return (
    <span class="asides">
      {onHelp && (
        <button type="button" class="aside-link help" onClick={onHelp}>
          <Icon path={helpIcon} />
          <span>{t.help}</span>
        </button>
      )}
      {onWhy && (
        <button type="button" class="aside-link" onClick={onWhy}>
          <Icon path={whyIcon} />
          <span>{t.why}</span>
        </button>
      )}
    </span>
  );
}

function Figures({ rows }: { rows: [string, string | number][] }) {
  return (
    <dl class="event-rows">
      {rows.map(([name, value]) => (
        <div key={name} class="beside spread">
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface EventProps {
  event: EventView;
  open: Table["open"] | undefined;
  now: boolean;
  withWhy: boolean;
}

function Event({ event, open, now, withWhy }: EventProps) {
  const { kind, text, parts, why, help, rows, depth, look } = event;
  if (kind === "warning") return <Notice tone="warning">{text}</Notice>;
  const isLarge = now && kind === "say";
  const asides = open && (
    <Asides
      onWhy={why && withWhy ? () => open({ sheet: "why", event }) : undefined}
      onHelp={help && now ? () => open({ sheet: "help", help }) : undefined}
    />
  );
  return (
    <div class={`event ${kind}`} style={depth ? { marginLeft: `${Math.min(depth, 4) * 12}px` } : undefined}>
      {kind === "say" && <Emblem look={look} />}
      <p>
        <Sentence text={text} parts={parts} />
        {isLarge && asides}
      </p>
      {!isLarge && asides}
      {rows && <Figures rows={rows} />}
    </div>
  );
}

interface EventsProps {
  events: EventView[];
  open?: Table["open"] | undefined;
  /** They hold now, so their instructions are large. */
  now?: boolean;
}

/** Every instruction has its why. Narration has one only at its end, and only if there is no instruction to ask about. */
export function Events({ events, open, now = false }: EventsProps) {
  const hasInstruction = events.some(({ kind }) => kind === "say");
  const isAsked = (event: EventView) => event.kind === "say" || (!hasInstruction && event === events.at(-1));
  const draw = (event: EventView, at: number) => (
    <Event key={at} event={event} open={open} now={now} withWhy={isAsked(event)} />
  );
  return useMemo(() => <>{events.map(draw)}</>, [events, open, now]);
}
