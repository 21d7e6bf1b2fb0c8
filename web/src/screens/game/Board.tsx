import { Emblem, Value } from "../../controls";
import type { StateView } from "../../engine/bridge";
import { classes } from "../../ui/classes";
import "./board.css";
import { isBlank } from "./blank";
import type { Table } from "./table";

/** What the spaces are called, if this state has a value for each space of a map. */
export function spacesOf({ type, shown }: StateView): string | undefined {
  return type.kind === "map" && shown.parts ? type.spaces : undefined;
}

/** All the state of one map, a row a space. `brief` leaves out the spaces that are empty and were so before. */
export function Board({ table, columns, brief }: { table: Table; columns: StateView[]; brief: boolean }) {
  const [first] = columns;
  if (!first) return null;
  const rows = (first.shown.parts ?? []).map((space, at) => ({
    space,
    cells: columns.map(({ name, shown, before }) => {
      const value = shown.parts?.[at]?.value;
      const old = before?.parts?.[at]?.value;
      return { name, value: value && !isBlank(value) ? value : null, changed: old && old.text !== value?.text };
    }),
  }));
  const kept = rows.filter(({ cells }) => !brief || cells.some(({ value, changed }) => value || changed));
  return (
    <div class="piece board">
      <table>
        <thead>
          <tr>
            <th scope="col">{spacesOf(first)}</th>
            {columns.map(({ name, caption, look, correctable }) => (
              <th key={name} scope="col" data-state={name}>
                <button type="button" disabled={!correctable} onClick={() => table.open({ sheet: "correct", name })}>
                  <Emblem look={look} />
                  {caption}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {kept.map(({ space, cells }) => (
            <tr key={space.key}>
              <th scope="row">
                <Emblem look={space.look} />
                {space.label}
              </th>
              {cells.map(({ name, value, changed }) => (
                <td key={name} class={classes(changed && "changed")}>
                  {value ? <Value view={value} bare /> : "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
