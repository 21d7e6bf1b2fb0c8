import type { ComponentChildren } from "preact";
import type { ValueView } from "../engine/bridge";
import { classes } from "../ui/classes";
import { messages } from "./messages";
import { Value } from "./Value";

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
export function Slot({ name, named, adds, view, active, onClick, children }: SlotProps) {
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
