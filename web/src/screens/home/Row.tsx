import dotsIcon from "icon:dots-vertical";
import downloadIcon from "icon:download";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Worded } from "../../shell/ErrorNotice";
import { reportError } from "../../shell/error-text";
import { Button, dismiss, IconButton, notify, Sheet } from "../../ui";
import { messages } from "./messages";

interface RowProps {
  name: string;
  /** What it is, and below that what else there is to say. */
  kind: string;
  lines: (string | undefined | false)[];
  isFaulty?: boolean;
  menuLabel: string;
  /** Its menu. */
  children: ComponentChildren;
}

/** A sheet of buttons behind three dots. It closes when one of them is tapped. */
export function Menu(props: { label: string; title: string; about: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const closeAtButton = ({ target }: Event) => (target as Element).closest("button, a") && setOpen(false);
  return (
    <>
      <IconButton icon={dotsIcon} label={props.label} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={props.title} onClose={() => setOpen(false)}>
          <p class="quiet">{props.about}</p>
          {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only hears its buttons */}
          <div class="stack" onClick={closeAtButton}>
            {props.children}
          </div>
        </Sheet>
      )}
    </>
  );
}

export function Row({ name, kind, lines, isFaulty, menuLabel, children }: RowProps) {
  return (
    <li class={isFaulty ? "home-faulty" : undefined}>
      <div class="home-row">
        <b>{name}</b> <span class="quiet small">{kind}</span>{" "}
        {lines.filter(Boolean).map((line) => (
          <span key={line} class="small">
            <Worded text={`${line} `} />
          </span>
        ))}
      </div>
      <Menu label={menuLabel} title={name} about={kind}>
        {children}
      </Menu>
    </li>
  );
}

export function Export({ label, run }: { label: string; run(): Promise<void> }) {
  return (
    <Button icon={downloadIcon} onClick={() => run().catch(reportError)}>
      {label}
    </Button>
  );
}

const ID = "deleted";

/** It is the only way back from a deletion, so it does not fade while someone looks for it. */
export function offerUndo(text: string, undo: () => Promise<void>): void {
  const run = () => {
    dismiss(ID);
    undo().catch(reportError);
  };
  notify({ id: ID, text, action: { label: messages.now().undo, run }, stays: true });
}

export const useUndoEndsWithScreen = () => useEffect(() => () => dismiss(ID), []);
