import type { AidBlock, AidEntry } from "../engine/bridge";
import { attributes, type Drawing, Entry, Lines, Marks } from "./Entry";
import { byLabel } from "./entries";

interface BlockProps {
  block: AidBlock;
  drawing: Drawing;
}

function Rows({ block, drawing }: BlockProps) {
  const hasLabels = block.entries.some(({ label }) => label);
  const columns = block.columns.slice(hasLabels ? 1 : 0);
  const row = (entry: AidEntry) => {
    const action = drawing.action(entry);
    return (
      <tr key={entry.path} {...attributes(entry, drawing)}>
        {entry.cells.map((cell, column) => (
          <td key={column} data-column={columns[column]}>
            <Lines lines={cell} end={column === 0 && <Marks entry={entry} drawing={drawing} />} />
          </td>
        ))}
        {action && <td class="aid-action">{action}</td>}
      </tr>
    );
  };
  return (
    <table class={`aid-rows aid-${block.style}`}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      {byLabel(block.entries).map((group) => (
        <tbody key={group[0]?.path}>
          {hasLabels && (
            <tr class="aid-label">
              <th scope="rowgroup" colSpan={columns.length + 1}>
                {group[0]?.label}
              </th>
            </tr>
          )}
          {group.map(row)}
        </tbody>
      ))}
    </table>
  );
}

export function Block({ block, drawing }: BlockProps) {
  const { head, entries, style } = block;
  return (
    <div class="card aid-block">
      {head && (
        <div {...attributes(head, drawing, "aid-entry")}>
          <Entry entry={head} drawing={drawing} />
        </div>
      )}
      {style === "grid" || style === "table" ? (
        <Rows block={block} drawing={drawing} />
      ) : (
        <ol class={`aid-${style}`}>
          {entries.map((entry) => (
            <li key={entry.path} {...attributes(entry, drawing, "aid-entry")}>
              <Entry entry={entry} drawing={drawing} />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
