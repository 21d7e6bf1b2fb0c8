import type { MaybeType } from "../engine/bridge";
import { Button, Chip } from "../ui";
import { blank, hasParts, isSealed, picksOf } from "./draft";
import { ListControl } from "./ListControl";
import { messages } from "./messages";
import { NumberControl } from "./NumberControl";
import { PartsControl } from "./PartsControl";
import { Picks } from "./Picks";
import type { ControlProps } from "./props";
import "./controls.css";

/** The control for any type. */
export function Control(props: ControlProps) {
  const { type, draft, allowed } = props;
  const t = messages.use();
  if (type.kind === "maybe") return <MaybeControl {...props} type={type} />;
  if (isSealed(type, draft)) return <p class="quiet">{t.faceDown}</p>;
  if (type.kind === "list") return <ListControl {...props} type={type} />;
  if (type.kind === "number") return <NumberControl {...props} type={type} />;
  const values = type.kind === "map" ? null : picksOf(type, allowed);
  if (values) return <Picks {...props} values={values} />;
  return hasParts(type) ? <PartsControl {...props} type={type} /> : <TextControl {...props} />;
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
    <div class="text-control">
      <input
        aria-label={label}
        autocomplete="off"
        enterKeyHint="done"
        value={text}
        onInput={(event) => onDraft(event.currentTarget.value, false)}
        onKeyDown={(event) => event.key === "Enter" && onDraft(text, true)}
      />
      {!editing && !outermost && (
        <Button class="finish" onClick={() => onDraft(text, true)}>
          {t.ok}
        </Button>
      )}
    </div>
  );
}
