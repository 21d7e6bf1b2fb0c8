import plus from "icon:plus";
import { useState } from "preact/hooks";
import type { MapType, RecordType } from "../engine/bridge";
import { Chip, Icon } from "../ui";
import { classes } from "../ui/classes";
import { Control } from "./Control";
import {
  allowedFor,
  blank,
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
import { messages } from "./messages";
import type { ControlProps } from "./props";
import { Slot } from "./Slot";
import { tone } from "./tone";
import { Emblem, hasLook } from "./Value";

const TALLEST = 5;

/** A record or a map: a row for each part or, if that would fill the screen, one part after another. */
export function PartsControl(props: ControlProps<RecordType | MapType>) {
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
  const active = chosen ?? (open[0] ?? needed[0])?.key;

  const unspent = allowed?.filter(({ value }) => !spent?.some((each) => same(each, value)));

  function isOpen(part: Part): boolean {
    const value = values[part.key];
    return !isWhole(part.type, value) || (Array.isArray(value) && value.length === 0);
  }

  const control = (part: Part) => (
    <Control
      key={part.key}
      type={part.type}
      draft={values[part.key]}
      label={part.label}
      allowed={type.kind === "map" || !unspent ? allowed : allowedFor(part.key, unspent, values)}
      editing={editing}
      onDraft={(value, finished) => {
        const next = { ...values, [part.key]: value };
        const left = open.filter(({ key }) => key !== part.key || !finished);
        setOpen(left);
        if (finished) setChosen(left.length > 0 ? undefined : part.key);
        onDraft(next, finished && left.length === 0 && isWhole(type, next));
      }}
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

  const row = (part: Part) => (
    <div
      key={part.key}
      class={classes("part", present(part.type).kind, heightOf(part.type) > 1 && "tall")}
      style={tone(part.look)}
    >
      {!speaksForItself(part) && (
        <span class="part-name" aria-hidden="true">
          <Emblem look={part.look} />
          <span data-names={names}>{part.label}</span>
        </span>
      )}
      <div class="control">{control(part)}</div>
      {!inSteps && part === needed.at(-1) && optional.map(extra)}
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
      {inSteps ? needed.filter(({ key }) => key === active).map(control) : needed.map(row)}
    </fieldset>
  );
}
