import alert from "icon:alert-triangle";
import trash from "icon:trash";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Control, tone, useKeptFocus, Value } from "../../../controls";
import { type Draft, hasParts, type Parts, present, same, shownOf } from "../../../controls/draft";
import { messages as controlMessages } from "../../../controls/messages";
import type { CardFault, CardTable, CheckedCard, FieldView, TypeView, ValueView } from "../../../engine/bridge";
import { shieldLastTap } from "../../../shell/taps";
import { Button, classes, Icon, IconButton, Sheet } from "../../../ui";
import { messages, wordsFor } from "./messages";
import { blankCard, type Card, holes, isBlank, keyColumn } from "./use-work";

export function FaultText({ table, fault }: { table: CardTable; fault: CardFault }) {
  const t = messages.use();
  const words = {
    missing: t.missing,
    unread: t.unread(fault.text, fault.example),
    doubtful: t.doubtful(fault.text),
    repeated: t.repeated(table.columns.find(({ name }) => name === fault.column)?.label ?? "", fault.text),
    check: fault.text,
    borrowed: t.borrowed,
  };
  return (
    <span class="own-fault">
      <Icon path={alert} /> {words[fault.kind]}
    </span>
  );
}

interface CardTileProps {
  table: CardTable;
  card: CheckedCard;
  values: Parts;
  onOpen(): void;
}

/** A card with all that is on it, and each fault at its cell. */
export function CardTile({ table, card, values, onOpen }: CardTileProps) {
  const words = controlMessages.use();
  const key = keyColumn(table);
  const faultsAt = (column: string | null | undefined) =>
    card.faults
      .filter((each) => each.column === column)
      .map((each) => <FaultText key={each.kind} table={table} fault={each} />);
  // A record reads as it is entered. Only the engine's words show where lists within a list end.
  const shown = (view: ValueView, type: TypeView, value: Draft) => {
    if (!view.parts) return <Value view={view} inline bare />;
    return view.kind === "record" ? shownOf(type, value, words).text : view.text;
  };
  const line = ({ name, label, type }: CardTable["columns"][number]) => {
    const view = card.cells[name];
    const faults = faultsAt(name);
    if (faults.length === 0 && (view?.kind === "none" || view?.value === false)) return null;
    return (
      <span key={name}>
        <span class="own-label quiet capital">{label}</span> {view && shown(view, type, values[name])}
        {faults}
      </span>
    );
  };
  return (
    <button
      type="button"
      class={classes("own-card stack", card.faults.length > 0 && "faulty")}
      style={tone(table.look)}
      onClick={onOpen}
    >
      <span class={classes("own-card-head row spread", key?.type.kind === "text" && "in-words")}>
        <span class="own-label quiet capital">{key?.label}</span> <b>{card.cells[key?.name ?? ""]?.text ?? "?"}</b>
      </span>
      {faultsAt(key?.name)}
      {faultsAt(null)}
      {table.columns.filter((column) => column !== key).map(line)}
    </button>
  );
}

interface CardSheetProps {
  table: CardTable;
  card: Card;
  others: Card[];
  faults: CardFault[];
  /** It is one of a run of new cards, so that finishing it brings the next. */
  isNew: boolean;
  title: string;
  /** Stands above the card. */
  notice: ComponentChildren;
  onChange(card: Card): void;
  onDone(): void;
  onRemove(): void;
  onClose(): void;
}

export function CardSheet(props: CardSheetProps) {
  const { table, card, faults, isNew, title, notice, onDone, onRemove, onClose } = props;
  const t = wordsFor(table);
  // A cell that is only in doubt has a value, which finishing the card confirms.
  const doubts = faults.filter(({ kind }) => kind === "doubtful").map(({ column }) => column);
  const isWhole = holes(table, card).every((name) => doubts.includes(name));
  const footer = (
    <>
      <IconButton icon={trash} label={t.remove} disabled={isBlank(table, card)} onClick={onRemove} />
      <Button kind="primary" disabled={!isWhole} onClick={onDone}>
        {card.borrowed || doubts.length > 0 ? t.sameAsMine : t[isNew ? "next" : "done"]}
      </Button>
    </>
  );
  return (
    <Sheet class="own-sheet" title={title} onClose={onClose} footer={footer}>
      {notice}
      <Columns key={card.id} {...props} />
    </Sheet>
  );
}

/** One column at a time, each leading to the next. A yes or no is a mark that takes a tap only where it is set. */
function Columns({ table, card, others, faults, isNew, onChange, onDone }: CardSheetProps) {
  const t = messages.use();
  const words = controlMessages.use();
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const open = holes(table, card);
  const isMark = ({ name, type }: FieldView) => type.kind === "yes_or_no" && !open.includes(name);
  const steps = table.columns.filter((column) => !isMark(column));
  const stepAt = (name: string | null | undefined) => {
    const column = table.columns.find((each) => each.name === name);
    const kind = column && present(column.type);
    // A value of several parts that is there already is changed at leisure, since any one tap would finish it.
    const value = card.values[name ?? ""];
    const isGiven = !open.includes(name ?? "") && value !== null && !(Array.isArray(value) && value.length === 0);
    return { column, editing: Boolean(kind && isGiven && (hasParts(kind) || kind.kind === "list")) };
  };
  const [{ column, editing }, setStep] = useState(() => {
    if (!isNew) return stepAt(open[0] ?? faults.find((each) => each.column)?.column ?? steps[0]?.name);
    const start = blankCard(table, 0).values;
    const reached = steps.findLastIndex(({ name }) => !same(card.values[name], start[name]));
    return stepAt((steps.find(({ name }, at) => open.includes(name) || at > reached) ?? steps.at(-1))?.name);
  });
  useLayoutEffect(() => {
    if (isNew) root.current?.querySelector<HTMLElement>(".own-step > .text-control input")?.focus();
  }, [column?.name]);

  const put = (name: string, value: Draft) => {
    const { [name]: _mended, ...unread } = card.unread;
    const next = { ...card, values: { ...card.values, [name]: value }, unread, borrowed: false };
    onChange(next);
    return next;
  };
  const take = (name: string, value: Draft, finished: boolean) => {
    const left = holes(table, put(name, value));
    if (!finished || editing) return;
    const later = isNew ? steps.slice(steps.findIndex((each) => each.name === name) + 1) : [];
    const next = later.find((each) => !stepAt(each.name).editing)?.name ?? left[0];
    shieldLastTap();
    if (next) setStep(stepAt(next));
    else if (isNew) onDone();
  };

  const slot = (each: FieldView) => {
    const { name, label, type } = each;
    const isFaulty = faults.some((fault) => fault.column === name && fault.kind !== "missing");
    const value = card.values[name];
    const nothing = isNew || open.includes(name) ? "?" : words.none;
    return (
      <button
        key={name}
        type="button"
        class={classes("own-slot slot", open.includes(name) && "empty", isFaulty && "faulty", isMark(each) && "mark")}
        aria-pressed={isMark(each) ? value === true : undefined}
        aria-current={name === column?.name}
        onClick={() => (isMark(each) ? put(name, !value) : setStep(stepAt(name)))}
      >
        <span class="own-label quiet capital">{label}</span>{" "}
        <b>{card.unread[name] ?? (shownOf(type, value, words).text || nothing)}</b>
      </button>
    );
  };

  const isUnique = column && isNew && table.unique.includes(column.name);
  return (
    <div class="stack tight" ref={root}>
      <fieldset class="own-slots" aria-label={t.onTheCard}>
        {table.columns.map(slot)}
      </fieldset>
      <div class="own-faults" aria-live="polite">
        {faults
          .filter(({ kind }) => kind !== "missing")
          .map((fault) => (
            <FaultText key={`${fault.kind} ${fault.column}`} table={table} fault={fault} />
          ))}
      </div>
      {column && (
        <div class="control own-step">
          <h3 class="capital" aria-live="polite">
            {column.label}
          </h3>
          <Control
            key={column.name}
            type={column.type}
            draft={card.values[column.name]}
            label={column.label}
            editing={editing}
            outermost={present(column.type).kind === "text" && column === steps.at(-1)}
            spent={isUnique ? others.map(({ values }) => values[column.name]) : undefined}
            onDraft={(value, finished) => take(column.name, value, finished)}
          />
        </div>
      )}
    </div>
  );
}
