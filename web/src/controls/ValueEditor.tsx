import { useRef, useState } from "preact/hooks";
import type { Json, TypeView } from "../engine/bridge";
import { Control } from "./Control";
import { type Draft, isWhole, same, toDraft, toValue } from "./draft";
import { useKeptFocus } from "./focus";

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
