import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { LookView, PartView, ValueView } from "../engine/bridge";
import { Store, useStore } from "../shell/store";
import { classes, GameIcon } from "../ui";
import { tone } from "./tone";
import "./values.css";

/** The addresses of the open ruleset's images, by the keys that its looks use. */
export const images = new Store<Record<string, string>>({});

const hasPicture = (look: LookView | undefined) => Boolean(look?.icon || look?.emoji || look?.image);
export const hasLook = (look: LookView | undefined) => Boolean(look?.colour) || hasPicture(look);

export function RulesetImage({ name, class: own }: { name: string; class?: string }) {
  const source = useStore(images)[name];
  return source ? <img class={own} src={source} alt="" /> : null;
}

function Picture({ look }: { look: LookView | undefined }) {
  if (look?.image) return <RulesetImage name={look.image} class="icon" />;
  if (look?.emoji) return <span aria-hidden="true">{look.emoji}</span>;
  return look?.icon ? <GameIcon name={look.icon} /> : null;
}

/** A look's picture on its colour. It only ever stands beside a word. */
export function Emblem({ look, round }: { look: LookView | undefined; round?: boolean }) {
  if (!hasLook(look)) return null;
  return (
    <span class={classes("emblem", look?.colour && "filled", round && "round")} style={tone(look)} aria-hidden="true">
      <Picture look={look} />
    </span>
  );
}

// Places in a square of three by three.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ view }: { view: ValueView }) {
  const pips = view.kind === "number" && PIPS[Number(view.value) - 1];
  if (!pips) return <span class="die">{view.text}</span>;
  return (
    <span class="die">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        {pips.map((at) => (
          <circle key={at} cx={6 + 6 * (at % 3)} cy={6 + 6 * Math.floor(at / 3)} r="2.3" fill="currentColor" />
        ))}
      </svg>
      <span class="visually-hidden">{view.text}</span>
    </span>
  );
}

const isTold = ({ value }: PartView) => value.kind !== "none" && value.value !== false && value.text !== "";

/** Its head has the word for its colour, and the other fields lie below. */
function Card({ view }: { view: ValueView }) {
  const parts = view.parts?.filter(isTold) ?? [{ key: 0, label: "", look: {}, value: view }];
  const head = view.parts?.find(({ value }) => value.look?.colour);
  const figure = parts.find(({ value }) => value.kind === "number");
  return (
    <span class="value-card" style={tone(view.look)}>
      <span class="visually-hidden">{view.text}</span>
      <span class="value-card-head" aria-hidden="true">
        {head?.value.text}
      </span>
      {parts
        .filter((part) => part !== head)
        .map((part) => (
          <span key={part.key} class={part === figure ? "value-card-figure" : "value-card-line"} aria-hidden="true">
            <Picture look={hasPicture(part.value.look) ? part.value.look : part.look} />
            <span>{part.value.value === true ? part.label : part.value.text}</span>
          </span>
        ))}
    </span>
  );
}

function Tag({ view }: { view: ValueView }) {
  const pictured = view.parts?.filter(isTold).flatMap((part) => [part.value.look, part.look]);
  const picture = [view.look, ...(pictured ?? [])].find(hasPicture);
  const look = { ...picture, ...view.look };
  const isToken = view.shape === "token";
  const [named, die, ...more] = view.parts?.filter(isTold) ?? [];
  if (named && die?.value.shape === "die" && more.length === 0) {
    return <Entry part={{ ...die, label: named.value.text, look }} inline />;
  }
  return (
    <span
      class={classes("value-tag", isToken && "token", view.shape === "card" && "as-card", look.colour && "tinted")}
      style={tone(look)}
    >
      <Emblem look={look} round={isToken} />
      <span>{view.text}</span>
    </span>
  );
}

function Entry({ part, inline }: { part: PartView; inline: boolean | undefined }) {
  return (
    <span
      class={classes("value-tag value-entry", part.look.colour && "tinted", part.value.value === 0 && "nought")}
      style={tone(part.look)}
    >
      {part.value.shape !== "die" && <Emblem look={part.look} />}
      <span class="value-key">{part.label}</span> <Value view={part.value} inline={inline} bare />
    </span>
  );
}

interface ValueProps {
  view: ValueView;
  /** Within a sentence, where a card is no taller than the line. */
  inline?: boolean | undefined;
  /** Within something that has a frame of its own, where a plain word needs none. */
  bare?: boolean | undefined;
  /** Punctuation before and after it. */
  start?: string | undefined;
  end?: string | undefined;
}

const punctuated = (start: string | undefined, drawn: ComponentChildren, end: string | undefined) =>
  start || end ? (
    <span class="value-ended">
      {start}
      {drawn}
      {end}
    </span>
  ) : (
    drawn
  );

/** A value as chips, cards, dice and tokens. Its word is always there too. */
export function Value({ view, inline, bare, start, end }: ValueProps) {
  const parts = view.kind === "list" || view.kind === "map" ? view.parts : undefined;
  if (!parts?.length) return punctuated(start, <Single view={view} inline={inline} bare={bare} />, end);
  const draw = (part: PartView, at: number) => {
    const [before, after] = [at === 0 ? start : undefined, at === parts.length - 1 ? end : undefined];
    if (view.kind === "map") return punctuated(before, <Entry part={part} inline={inline} />, after);
    return <Value view={part.value} inline={inline} start={before} end={after} />;
  };
  return (
    <span class={classes("value-list", inline && "inline")}>
      {parts.map((part, at) => [at > 0 && " ", draw(part, at)])}
    </span>
  );
}

function Single({ view, inline, bare }: ValueProps) {
  if (view.shape === "die" && view.kind === "number") return <Die view={view} />;
  if (view.shape === "card" && !inline) return <Card view={view} />;
  const isDressed = hasLook(view.look) || view.shape || view.parts?.some((part) => hasLook(part.value.look));
  const isThing = view.kind === "choice" || view.kind === "record" || view.kind === "number";
  if (isDressed || (isThing && !bare)) return <Tag view={view} />;
  return <span class={`value-word ${view.kind}`}>{view.text}</span>;
}

function isDrawn(view: ValueView): boolean {
  if (hasLook(view.look) || view.shape) return true;
  return view.parts?.some((part) => hasLook(part.look) || isDrawn(part.value)) ?? false;
}

// What clings to a value: a word's ending, as German adds to a colour, and then punctuation.
const CLINGING = /^(\p{L}*)([.,;:!?)]*)/u;

/** A sentence of the game, with its values drawn. A bracket or a full stop stays on the line of its value. */
export function Sentence({ text, parts }: { text: string; parts?: (string | ValueView)[] | undefined }) {
  return useMemo(() => <>{drawnParts(parts?.length ? parts : [text])}</>, [text, parts]);
}

// One word and a colon at the start, such as a phase's name, is what the eye looks for.
const LEAD_IN = /^\p{L}+:/u;

function drawnParts(parts: (string | ValueView)[]) {
  const clinging = (part: unknown) => CLINGING.exec(typeof part === "string" ? part : "") ?? [""];
  const opening = (part: unknown) => (typeof part === "string" && part.endsWith("(") ? "(" : "");
  const draw = (part: string | ValueView, at: number) => {
    if (typeof part === "string") {
      const lead = at === 0 ? LEAD_IN.exec(part)?.[0] : undefined;
      const from = typeof parts[at - 1] === "object" ? clinging(part)[0].length : lead?.length;
      const rest = part.slice(from, typeof parts[at + 1] === "object" && opening(part) ? -1 : undefined);
      return lead ? [<b key="lead">{lead}</b>, rest] : rest;
    }
    const [start, [all, ending = "", stop]] = [opening(parts[at - 1]), clinging(parts[at + 1])];
    if (!isDrawn(part)) return [start, <b key="word">{part.text + ending}</b>, stop];
    if (part.parts) return <Value view={part} inline start={start} end={all} />;
    return <Value view={{ ...part, text: part.text + ending }} inline start={start} end={stop} />;
  };
  return parts.map(draw);
}
