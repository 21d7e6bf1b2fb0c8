import danger from "icon:alert-octagon";
import warning from "icon:alert-triangle";
import info from "icon:info-circle";
import closeIcon from "icon:x";
import type { ComponentChildren } from "preact";
import { messages } from "../shell/messages";
import { useStore } from "../shell/store";
import { Button, Icon, IconButton } from "./basics";
import { dismiss, layers, type Tone, toasts } from "./notices";

const ICONS = { info, warning, danger };

interface NoticeProps {
  tone?: Tone | undefined;
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A message that stands in the page. For one that floats above it, call `notify`. */
export function Notice({ tone = "info", action, children }: NoticeProps) {
  return (
    <div class={`notice row ${tone}`} role={tone === "danger" ? "alert" : "status"}>
      <div class="notice-text">
        <Icon path={ICONS[tone]} />
        <div>{children}</div>
      </div>
      {action}
    </div>
  );
}

export function Toasts({ layer }: { layer?: object }) {
  const t = messages.use();
  const shown = useStore(toasts);
  if (useStore(layers).at(-1) !== layer) return null;
  return (
    <div class="toasts stack tight" aria-live="polite">
      {shown.map(({ id, tone, text, action, stays }) => {
        const act = () => {
          action?.run();
          if (!stays) dismiss(id);
        };
        const buttons = (
          <div class="row">
            {action && <Button onClick={act}>{action.label}</Button>}
            <IconButton icon={closeIcon} label={t.close} onClick={() => dismiss(id)} />
          </div>
        );
        return (
          <Notice key={id} tone={tone} action={buttons}>
            {text}
          </Notice>
        );
      })}
    </div>
  );
}
