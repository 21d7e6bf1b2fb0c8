import closeIcon from "icon:x";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { messages } from "../shell/messages";
import { closeOnBack } from "../shell/router";
import { shieldLastTap } from "../shell/taps";
import { classes, IconButton } from "./basics";
import { Toasts } from "./Notice";
import { layers } from "./notices";

interface SheetProps {
  title: string;
  /** Called by its close button, Escape, Back and a tap beside it. It must stop drawing the sheet. */
  onClose(): void;
  /** Buttons that stay in view while the rest scrolls. */
  footer?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. It holds the focus, and gives it back. */
export function Sheet({ title, onClose, footer, class: own, children }: SheetProps) {
  const t = messages.use();
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBeside = useRef(false);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    shieldLastTap();
    layers.set([...layers.value, dialog]);
    const forget = closeOnBack(() => close.current());
    return () => {
      forget();
      layers.set(layers.value.filter((layer) => layer !== dialog));
      element?.close();
      shieldLastTap();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a tap on the backdrop does
    <dialog
      ref={dialog}
      class={classes("sheet", own)}
      aria-labelledby={heading}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => {
        pressedBeside.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedBeside.current && event.target === dialog.current && onClose()}
    >
      <div class="sheet-head beside tight">
        <h2 id={heading}>{title}</h2>
        <IconButton icon={closeIcon} label={t.close} onClick={onClose} />
      </div>
      <Toasts layer={dialog} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot row fill">{footer}</div>}
    </dialog>
  );
}
