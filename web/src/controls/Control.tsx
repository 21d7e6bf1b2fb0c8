import type {
  CallView,
  Json,
  ListType,
  MapType,
  MaybeType,
  OptionView,
  RecordType,
  TypeView,
  ValueView,
} from "../engine/bridge";
import { Button, Chip, classes, Icon, IconButton } from "../ui";
import {
  allowedFor,
  blank,
  type ControlProps,
  crossable,
  type Draft,
  hasParts,
  heightOf,
  isOptional,
  isSealed,
  isWhole,
  type Part,
  type Parts,
  partsOf,
  picksOf,
  present,
  same,
  shownOf,
  toDraft,
  toValue,
} from "./draft";
import { messages } from "./messages";
import { NumberControl, OtherKey, Picks } from "./Picks";
import "./controls.css";
import left from "icon:arrow-left";
import right from "icon:arrow-right";
import plus from "icon:plus";
import trash from "icon:trash";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useKeptFocus } from "./focus";
import { tone } from "./tone";
import { Emblem, hasLook, Value } from "./Value";

/** The control for any type. */
export function Control(props: ControlProps) {
  const { type, draft, allowed } = props;
  const t = messages.use();
  if (props.suggestions?.some(({ field }) => !field)) return <Suggestions {...props} />;
  if (type.kind === "maybe") return <MaybeControl {...props} type={type} />;
  if (isSealed(type, draft)) return <p class="quiet">{t.faceDown}</p>;
  if (type.kind === "list") return <ListControl {...props} type={type} />;
  if (type.kind === "number") return <NumberControl {...props} type={type} />;
  const values = type.kind === "map" ? null : picksOf(type, allowed);
  if (values) return <Picks {...props} values={values} />;
  return hasParts(type) ? <PartsControl {...props} type={type} /> : <TextControl {...props} />;
}

/** The likely values, a row of buttons for each kind. The last button gives way to the type's own control. */
function Suggestions({ suggestions = [], ...props }: ControlProps) {
  const t = messages.use();
  const [wantsAny, setWantsAny] = useState(false);
  if (wantsAny) return <Control {...props} />;
  const rows = suggestions.filter(({ field }) => !field);
  return (
    <div class="control suggestions">
      {rows.map(({ label, values }, at) => (
        <div key={at} class="suggestion-row">
          {label && <span aria-hidden="true">{label}</span>}
          <Picks
            {...props}
            label={label || props.label}
            omit={undefined}
            allowed={values}
            values={values.map(({ value }) => value)}
          >
            {at === rows.length - 1 && <OtherKey label={t.otherAnswer} onClick={() => setWantsAny(true)} />}
          </Picks>
        </div>
      ))}
    </div>
  );
}

function MaybeControl(props: ControlProps<MaybeType>) {
  const { type, draft, onDraft, omit } = props;
  const t = messages.use();
  if (type.item.kind === "text") {
    const put: ControlProps["onDraft"] = (text, finished) => onDraft(text || null, finished);
    return <TextControl {...props} onDraft={put} />;
  }
  return (
    <div class="control maybe" data-filled={draft === null ? "" : undefined}>
      <Control {...props} type={type.item} draft={draft ?? blank(type.item)} />
      {omit !== null && (
        <Chip class="nothing" selected={draft === null} onClick={() => onDraft(null, true)}>
          {t.none}
        </Chip>
      )}
    </div>
  );
}

function TextControl({ draft, onDraft, label, editing, outermost }: ControlProps) {
  const t = messages.use();
  const text = String(draft ?? "");
  return (
    <div class="text-control beside close">
      <input
        aria-label={label}
        autocomplete="off"
        enterKeyHint="done"
        value={text}
        onInput={(event) => onDraft(event.currentTarget.value, false)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault(); // or the key would go on to press whatever has the focus next
          onDraft(text, true);
        }}
      />
      {!editing && !outermost && (
        <Button class="finish" onClick={() => onDraft(text, true)}>
          {t.ok}
        </Button>
      )}
    </div>
  );
}

/** Slots that fill from the left, above the control for the one that is being filled. */
function ListControl(props: ControlProps<ListType>) {
  const { type, draft, onDraft, label, allowed, editing, outermost } = props;
  const t = messages.use();
  const items = (draft ?? []) as Draft[];
  const sizes = type.size ? [type.size] : props.sizes;
  const most = sizes ? Math.max(...sizes) : Number.POSITIVE_INFINITY;
  const after = (list: Draft[]) => {
    const hole = list.findIndex((item) => !isWhole(type.item, item));
    if (hole >= 0) return hole;
    return list.length < most ? list.length : undefined;
  };
  const [active, setActive] = useState(editing && !(type.size && items.length === 0) ? undefined : (after(items) ?? 0));
  // A control that has finished is begun afresh, even where the same slot comes up again.
  const [round, setRound] = useState(0);
  const isFilled = active !== undefined && active < items.length && isWhole(type.item, items[active]);

  const put = (item: Draft, finished: boolean) => {
    if (active === undefined) return;
    const next = [...items];
    next[active] = item;
    // An item that is being changed stays open, unless there are more to give.
    const staysOpen = isFilled && (editing || after(next) === undefined);
    if (finished && !staysOpen) {
      setActive(editing && !type.size ? undefined : after(next));
      setRound(round + 1);
    }
    onDraft(next, finished && after(next) === undefined);
  };
  const remove = () => {
    const next = items.filter((_, at) => at !== active);
    setActive(editing && !type.size ? undefined : after(next));
    setRound(round + 1);
    onDraft(next, false);
  };
  const move = (from: number, to: number) => {
    const next = [...items];
    next.splice(to, 0, ...next.splice(from, 1));
    setActive(to);
    onDraft(next, false);
  };
  const choose = (at: number) => {
    const wanted = at < items.length ? at : after(items);
    setActive(editing && wanted === active ? undefined : wanted);
  };

  const held = (value: Draft) => items.filter((item, at) => at !== active && same(item, value)).length;
  const spent = allowed
    ?.map(({ value, times }) => ({ own: toDraft(type.item, value), times }))
    .filter(({ own, times }) => times && held(own) >= times)
    .map(({ own }) => own);
  const isExact = sizes?.length === 1;
  const slots = isExact ? most : Math.min(most, items.length + (after(items) === items.length ? 1 : 0));
  const shape = "shape" in type.item && type.item.shape;

  return (
    <fieldset class="control" aria-label={label}>
      <div class={classes("slots", shape === "card" && "of-cards")} hidden={!editing && !isExact && items.length === 0}>
        {Array.from({ length: slots }, (_, at) => (
          <Slot
            key={at}
            name={at < items.length || isExact ? t.item(at + 1) : t.add}
            adds={at >= items.length && !isExact}
            view={shownOf(type.item, items[at], t)}
            active={at === active}
            onClick={() => choose(at)}
          >
            {isExact ? at + 1 : <Icon path={plus} />}
          </Slot>
        ))}
      </div>
      {active !== undefined && isFilled && (
        <div class="slot-tools">
          <IconButton icon={left} label={t.earlier} disabled={active === 0} onClick={() => move(active, active - 1)} />
          <IconButton
            icon={right}
            label={t.later}
            disabled={active === items.length - 1}
            onClick={() => move(active, active + 1)}
          />
          <Button kind="plain" icon={trash} onClick={remove}>
            {t.remove}
          </Button>
        </div>
      )}
      {active !== undefined && (
        <Control
          key={`${active} ${round}`}
          type={type.item}
          draft={active < items.length ? items[active] : blank(type.item)}
          label={t.item(active + 1)}
          allowed={allowed}
          spent={spent}
          editing={editing && isFilled}
          onDraft={put}
        />
      )}
      {!outermost && !editing && !isExact && (
        <Button class="finish" disabled={!isWhole(type, items, sizes)} onClick={() => onDraft(items, true)}>
          {t.next}
        </Button>
      )}
    </fieldset>
  );
}

const TALLEST = 5;

/** A record or a map: a row for each part or, if that would fill the screen, one part after another. */
function PartsControl(props: ControlProps<RecordType | MapType>) {
  const { type, draft, onDraft, label, allowed, spent, editing } = props;
  const t = messages.use();
  const values = (draft ?? blank(type)) as Parts;
  const parts = partsOf(type);
  const needed = parts.filter((part) => editing || !isOptional(type, part));
  const optional = parts.filter((part) => !needed.includes(part));
  // An empty list and a half-typed number are whole already, so a part counts only once it has said so.
  const [open, setOpen] = useState(() => needed.filter(isOpen));
  const [chosen, setChosen] = useState<string>();
  const [unfolded, setUnfolded] = useState<string[]>([]);
  const inSteps = !editing && needed.length > 1 && heightOf(type) > TALLEST;
  const crossed = editing || inSteps || allowed || type.kind === "map" ? [] : crossable(needed);
  const inRows = needed.filter((part) => !crossed.includes(part));
  const active = chosen ?? (open[0] ?? needed[0])?.key;

  const unspent = allowed?.filter(({ value }) => !spent?.some((each) => same(each, value)));

  function isOpen(part: Part): boolean {
    const value = values[part.key];
    return !isWhole(part.type, value) || (Array.isArray(value) && value.length === 0);
  }

  const put = (given: Parts, finished: boolean) => {
    const next = { ...values, ...given };
    const left = open.filter(({ key }) => !(key in given && finished));
    setOpen(left);
    if (finished) setChosen(left.length > 0 ? undefined : Object.keys(given)[0]);
    onDraft(next, finished && left.length === 0 && isWhole(type, next));
  };

  const control = (part: Part) => (
    <Control
      key={part.key}
      type={part.type}
      draft={values[part.key]}
      label={part.label}
      allowed={type.kind === "map" || !unspent ? allowed : allowedFor(part.key, unspent, values)}
      suggestions={props.suggestions?.filter(({ field }) => field === part.key).map((row) => ({ ...row, field: "" }))}
      editing={editing}
      onDraft={(value, finished) => put({ [part.key]: value }, finished)}
    />
  );

  // The words of a choice say what it is, unless two fields have the same ones.
  const speaksForItself = ({ type: own }: Part) =>
    !editing &&
    own.kind === "choice" &&
    parts.filter((other) => other.type.kind === "choice" && other.type.name === own.name).length === 1 &&
    type.kind === "record";

  // Each name makes room for all of them, so that a map's rows are laid out alike.
  const names = type.kind === "map" && !editing ? parts.map((part) => part.label).join("\n") : undefined;

  // Beside crossed fields there is no room for free text, which can be added later.
  const isBeside = (part: Part) => crossed.length === 0 || present(part.type).kind !== "text";

  const row = (part: Part) => (
    <div
      key={part.key}
      class={classes("part row", present(part.type).kind, heightOf(part.type) > 1 && "tall")}
      style={tone(part.look)}
    >
      {!speaksForItself(part) && (
        <span class="part-name beside close" aria-hidden="true">
          <Emblem look={part.look} />
          <span data-names={names}>{part.label}</span>
        </span>
      )}
      <div class="control">{control(part)}</div>
      {!inSteps && part === inRows.at(-1) && optional.filter(isBeside).map(extra)}
    </div>
  );

  const extra = (part: Part) => {
    const isMark = part.type.kind === "yes_or_no";
    const isOn = isMark ? values[part.key] === true : unfolded.includes(part.key) || values[part.key] !== null;
    const toggle = () => {
      setUnfolded(isOn ? unfolded.filter((key) => key !== part.key) : [...unfolded, part.key]);
      onDraft({ ...values, [part.key]: isMark ? !isOn : null }, false);
    };
    return (
      <Chip key={part.key} class="extra" selected={isOn} onClick={toggle}>
        {hasLook(part.look) ? <Emblem look={part.look} /> : <Icon path={plus} />}
        {part.label}
      </Chip>
    );
  };

  // The last two fields are one tap: a row for each value of the last.
  const [across, down] = crossed;
  const crossedRow = ({ value, label, look }: OptionView | CallView) =>
    across &&
    down && (
      <div key={label} class="part row crossed">
        <span class="part-name beside close" aria-hidden="true">
          <Emblem look={look} />
          <span>{label}</span>
        </span>
        <div class="control">
          <Control
            type={across.type}
            draft={same(values[down.key], value) ? values[across.key] : undefined}
            label={`${label}: ${across.label}`}
            onDraft={(figure, finished) => put({ [across.key]: figure, [down.key]: value }, finished)}
          />
        </div>
      </div>
    );

  const isUnfolded = ({ key, type }: Part) => type.kind === "maybe" && (unfolded.includes(key) || values[key] !== null);
  return (
    <fieldset class="control" aria-label={label}>
      {optional.filter(isUnfolded).map(row)}
      {inSteps && (
        <div class="slots steps">
          {needed.map((part) => (
            <Slot
              key={part.key}
              named
              name={part.label}
              view={shownOf(part.type, values[part.key], t)}
              active={part.key === active}
              onClick={() => {
                setOpen(open.filter((each) => each.key !== active || isOpen(each)));
                setChosen(part.key);
              }}
            >
              ?
            </Slot>
          ))}
          {optional.map(extra)}
        </div>
      )}
      {inSteps ? needed.filter(({ key }) => key === active).map(control) : inRows.map(row)}
      {down?.type.kind === "choice" && down.type.options.map(crossedRow)}
    </fieldset>
  );
}

interface SlotProps {
  name: string;
  /** The name is drawn too. Otherwise the slot's place says it. */
  named?: boolean;
  /** It is no part yet, but makes a new one. */
  adds?: boolean;
  view: ValueView;
  active: boolean;
  onClick(): void;
  /** Stands in it while it is empty. */
  children?: ComponentChildren;
}

/** One part of what is being given. A tap brings its control back. */
function Slot({ name, named, adds, view, active, onClick, children }: SlotProps) {
  const t = messages.use();
  return (
    <button
      type="button"
      class={classes("slot", !view.text && "empty", named && "named")}
      aria-pressed={active}
      onClick={onClick}
    >
      <span class={named ? "slot-name" : "visually-hidden"}>{named || adds ? name : `${name}:`}</span>
      {view.text ? <Value view={view} inline={named} bare /> : <span aria-hidden="true">{children}</span>}
      {!view.text && !adds && <span class="visually-hidden">{t.empty}</span>}
    </button>
  );
}

interface ValueEditorProps {
  type: TypeView;
  /** Undefined if there is none yet. */
  value: Json | undefined;
  /** Called with each whole value, and never with a half-made one. */
  onChange(value: Json): void;
  /** Told whether what is on screen is a whole value, for a form that must not be sent before. */
  onWhole?(isWhole: boolean): void;
  /** What it is called for a screen reader. */
  label?: string;
}

/** Changes a value of any type: a setting, a piece of state, a table's row. */
export function ValueEditor({ type, value, onChange, onWhole, label = "" }: ValueEditorProps) {
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const [, redraw] = useState({});
  const own = useRef({ given: value, sent: value, draft: toDraft(type, value), edition: 0 }).current;
  if (!same(value, own.given)) {
    const cameFromElsewhere = !same(value, own.sent);
    if (cameFromElsewhere) Object.assign(own, { sent: value, draft: toDraft(type, value), edition: own.edition + 1 });
    own.given = value;
  }

  const take = (draft: Draft) => {
    own.draft = draft;
    redraw({});
    onWhole?.(isWhole(type, draft));
    if (!isWhole(type, draft) || same(toValue(type, draft), own.sent)) return;
    own.sent = toValue(type, draft);
    onChange(own.sent);
  };
  return (
    <div class="control editing" ref={root}>
      <Control key={own.edition} type={type} draft={own.draft} onDraft={take} label={label} editing outermost />
    </div>
  );
}
