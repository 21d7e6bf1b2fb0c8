import { useRef, useState } from "preact/hooks";
import type { Json, MaybeType, TypeView } from "../engine/bridge";
import { Button, Chip } from "../ui";
import {
  blank,
  type ControlProps,
  type Draft,
  hasParts,
  isSealed,
  isWhole,
  picksOf,
  same,
  toDraft,
  toValue,
} from "./draft";
import { useKeptFocus } from "./focus";
import { ListControl } from "./List";
import { messages } from "./messages";
import { PartsControl } from "./Parts";
import { NumberControl, OtherKey, Picks } from "./Picks";
import "./controls.css";

/** The control for any type. */
export function Control(props: ControlProps) {
  const { type, draft, allowed } = props;
  const t = messages.use();
  if (props.suggestions?.some(({ field }) => !field)) return <Suggestions {...props} />;
  if (type.kind === "maybe") return <MaybeControl {...props} type={type} />;
  if (isSealed(type, draft)) return <p class="quiet">{t.faceDown}</p>;
  if (type.kind === "list") return <ListControl {...props} type={type} Inner={Control} />;
  if (type.kind === "number") return <NumberControl {...props} type={type} />;
  const values = type.kind === "map" ? null : picksOf(type, allowed);
  if (values) return <Picks {...props} values={values} />;
  return hasParts(type) ? <PartsControl {...props} type={type} Inner={Control} /> : <TextControl {...props} />;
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
        <div key={at} class="suggestion-row row">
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
