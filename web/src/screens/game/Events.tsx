import whyIcon from "icon:help-circle";
import helpIcon from "icon:info-square-rounded";
import { useMemo } from "preact/hooks";
import { Emblem, Sentence } from "../../controls";
import type { EventView, HelpView } from "../../engine/bridge";
import { Icon, Notice } from "../../ui";
import { messages } from "./messages";
import type { Opened, Table } from "./table";

interface AsidesProps {
  open: Table["open"];
  /** Without an event, it is of the waiting question. */
  why?: { event?: EventView } | false | undefined;
  help: HelpView | false | null | undefined;
}

/** The links at the end of a sentence. They are as large as any target, and take no more room than a word. */
export function Asides({ open, why, help }: AsidesProps) {
  const t = messages.use();
  if (!why && !help) return null;
  const link = (opened: Opened, icon: string, label: string) => (
    <button type="button" class={`aside-link ${opened.sheet}`} onClick={() => open(opened)}>
      <Icon path={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <span class="asides">
      {help && link({ sheet: "help", help }, helpIcon, t.help)}
      {why && link({ sheet: "why", ...why }, whyIcon, t.why)}
    </span>
  );
}

interface EventProps {
  event: EventView;
  open: Table["open"] | undefined;
  now: boolean;
  withWhy: boolean;
  withEmblem: boolean;
}

function Event({ event, open, now, withWhy, withEmblem }: EventProps) {
  const { kind, text, parts, why, help, rows, depth, look } = event;
  if (kind === "warning") return <Notice tone="warning">{text}</Notice>;
  const isLarge = now && kind === "say";
  const asides = open && <Asides open={open} why={why && withWhy && { event }} help={now && help} />;
  return (
    <div class={`event ${kind}`} style={depth ? { marginLeft: `${Math.min(depth, 4) * 12}px` } : undefined}>
      {withEmblem && <Emblem look={look} />}
      <p>
        <Sentence text={text} parts={parts} />
        {isLarge && asides}
      </p>
      {!isLarge && asides}
      {rows?.map(([name, value]) => (
        <div key={name} class="beside spread">
          {name} <b>{value}</b>
        </div>
      ))}
    </div>
  );
}

interface EventsProps {
  events: EventView[];
  open?: Table["open"] | undefined;
  /** They hold now, so their instructions are large. */
  now?: boolean;
}

/** Every instruction has its why. Only where there is none does narration have emblems, and a why at its end. */
export function Events({ events, open, now = false }: EventsProps) {
  const hasInstruction = events.some(({ kind }) => kind === "say");
  const leads = ({ kind }: EventView) => kind === (hasInstruction ? "say" : "note");
  const isAsked = (event: EventView) => event.kind === "say" || (!hasInstruction && event === events.at(-1));
  const draw = (event: EventView, at: number) => (
    <Event key={at} event={event} open={open} now={now} withWhy={isAsked(event)} withEmblem={leads(event)} />
  );
  return useMemo(() => <>{events.map(draw)}</>, [events, open, now]);
}
