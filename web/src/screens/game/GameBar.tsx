import undoIcon from "icon:arrow-back-up";
import redoIcon from "icon:arrow-forward-up";
import dots from "icon:dots-vertical";
import logIcon from "icon:history";
import stateIcon from "icon:layout-grid";
import type { ComponentProps } from "preact";
import { tone } from "../../controls/tone";
import type { Input } from "../../engine/bridge";
import { withQuotes } from "../../shell/error-text";
import { Button, classes, Icon, IconButton, notify, TopBar } from "../../ui";
import { messages } from "./messages";
import type { Table } from "./table";

/** A picture above a small word. */
export function Tool({ icon, children, ...rest }: ComponentProps<"button"> & { icon: string }) {
  return (
    <button type="button" class="game-tool" {...rest}>
      <Icon path={icon} />
      <span>{children}</span>
    </button>
  );
}

async function step(table: Table, input: Input): Promise<void> {
  const refusal = (await table.send(input))?.refusal;
  if (refusal) notify({ tone: "warning", text: withQuotes(refusal.text) });
}

export function RedoButton({ table }: { table: Table }) {
  const t = messages.use();
  const { redo } = table.view;
  if (redo === null) return null;
  return (
    <Button kind="plain" icon={redoIcon} title={redo} onClick={() => step(table, { redo: 1 })}>
      {t.redo}
    </Button>
  );
}

/** Whose turn it is, with a pip for each turn of the round. On a phone, it opens what came before. */
export function TurnStrip({ table: { view, open }, wide }: { table: Table; wide: boolean }) {
  const t = messages.use();
  const { sides = [], at = 0, text } = view.turns ?? {};
  const content = (
    <>
      <span class="pips" aria-hidden="true">
        {sides.map((side, place) => (
          <span
            key={place}
            class={classes(side?.value === "you" && "yours", place + 1 < at && "done", place + 1 === at && "at")}
            style={tone(side?.look)}
          />
        ))}
      </span>
      <span class="turn-text">{text}</span>
    </>
  );
  if (wide) return <p class="turn-strip">{content}</p>;
  return (
    <button type="button" class="turn-strip" onClick={() => open({ sheet: "log" })}>
      {content}
      <span class="visually-hidden">{t.log}</span>
      <Icon path={logIcon} />
    </button>
  );
}

export function GameBar({ table, wide }: { table: Table; wide: boolean }) {
  const t = messages.use();
  const { view, open } = table;
  const progress = view.progress.filter(({ value }) => value > 0).map(({ label, value }) => `${label} ${value}`);
  if (wide || progress.length === 0) progress.push(...view.variant_labels);
  const undo = {
    icon: undoIcon,
    "aria-disabled": view.undo === null,
    "aria-label": view.undo ? `${t.undo}: ${view.undo}` : t.undo,
    onClick: () => view.undo !== null && step(table, { undo: 1 }),
  };
  const actions = (
    <>
      {progress.length > 0 && <p class="game-progress quiet capital">{progress.join(" · ")}</p>}
      {wide && (
        <Button kind="plain" class="game-undo" {...undo}>
          {t.undo} <span>{view.undo}</span>
        </Button>
      )}
      {!wide && view.state.length > 0 && (
        <Tool icon={stateIcon} onClick={() => open({ sheet: "state" })}>
          {t.state}
        </Tool>
      )}
      {!wide && <Tool {...undo}>{t.undo}</Tool>}
      <IconButton icon={dots} label={t.menu} onClick={() => open({ sheet: "menu" })} />
    </>
  );
  return <TopBar title={view.title} back="#/" actions={actions} />;
}
