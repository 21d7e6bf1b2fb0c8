import alert from "icon:alert-triangle";
import { tone, Value } from "../../../controls";
import { type Draft, type Parts, shownOf } from "../../../controls/draft";
import { messages as controlMessages } from "../../../controls/messages";
import type { CardFault, CardTable, CheckedCard, TypeView, ValueView } from "../../../engine/bridge";
import { Icon } from "../../../ui";
import { classes } from "../../../ui/classes";
import { keyColumn } from "./cards";
import { messages } from "./messages";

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
      <span key={name} class="own-card-line">
        <span class="own-label">{label}</span> {view && shown(view, type, values[name])}
        {faults}
      </span>
    );
  };
  return (
    <button
      type="button"
      class={classes("own-card", card.faults.length > 0 && "faulty")}
      style={tone(table.look)}
      onClick={onOpen}
    >
      <span class="own-card-head">
        <span class="own-label">{key?.label}</span> <b>{card.cells[key?.name ?? ""]?.text ?? "?"}</b>
      </span>
      {faultsAt(key?.name)}
      {faultsAt(null)}
      {table.columns.filter((column) => column !== key).map(line)}
    </button>
  );
}
