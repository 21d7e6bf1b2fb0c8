import plus from "icon:plus";
import { useState } from "preact/hooks";
import type { CallView, MapType, OptionView, RecordType } from "../engine/bridge";
import { Chip, classes, Icon } from "../ui";
import {
  allowedFor,
  blank,
  type HolderProps,
  heightOf,
  isOptional,
  isWhole,
  type Part,
  type Parts,
  partsOf,
  present,
  same,
  shownOf,
} from "./draft";
import { Slot } from "./List";
import { messages } from "./messages";
import { tone } from "./tone";
import { Emblem, hasLook } from "./Value";

const TALLEST = 5;
const MOST_CROSSED = { across: 5, down: 4 };

/** Of three fields or more, the last two if they are a few usual numbers and a small choice. */
function crossable(parts: Part[]): Part[] {
  const [across, down] = parts.length > 2 ? parts.slice(-2) : [];
  if (across?.type.kind !== "number" || down?.type.kind !== "choice") return [];
  const figures = across.type.usual.length || across.type.max - across.type.min + 1;
  return figures <= MOST_CROSSED.across && down.type.options.length <= MOST_CROSSED.down ? [across, down] : [];
}

const PartName = ({ label, look, names }: Pick<Part, "label" | "look"> & { names?: string | undefined }) => (
  <span class="part-name beside close" aria-hidden="true">
    <Emblem look={look} />
    <span data-names={names}>{label}</span>
  </span>
);

/** A record or a map: a row for each part or, if that would fill the screen, one part after another. */
export function PartsControl(props: HolderProps<RecordType | MapType>) {
  const { type, draft, onDraft, label, allowed, spent, editing, outermost, Inner } = props;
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
    <Inner
      key={part.key}
      type={part.type}
      draft={values[part.key]}
      label={part.label}
      allowed={type.kind === "map" || !unspent ? allowed : allowedFor(part.key, unspent, values)}
      suggestions={props.suggestions?.filter(({ field }) => field === part.key).map((row) => ({ ...row, field: "" }))}
      editing={editing}
      outermost={outermost && part.type.kind === "number" && open.every(({ key }) => key === part.key)}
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
      {!speaksForItself(part) && <PartName {...part} names={names} />}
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
        <PartName label={label} look={look} />
        <div class="control">
          <Inner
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
