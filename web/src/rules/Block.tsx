import type { AidBlock, AidEntry } from "../engine/bridge";
import { attributes, Entry, Lines, Marks } from "./Entry";
import { byLabel } from "./entries";

interface BlockProps {
  block: AidBlock;
  lit: AidEntry[];
}

function Rows({ block, lit }: BlockProps) {
  const hasLabels = block.entries.some(({ label }) => label);
  const columns = block.columns.slice(hasLabels ? 1 : 0);
  const row = (entry: AidEntry) => (
    <tr key={entry.path} {...attributes(entry, lit)}>
      {entry.cells.map((cell, column) => (
        <td key={column} data-column={columns[column]}>
          <Lines lines={cell} end={column === 0 && <Marks entry={entry} lit={lit} />} />
        </td>
      ))}
    </tr>
  );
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
              <th scope="rowgroup" colSpan={columns.length}>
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

export function Block({ block, lit }: BlockProps) {
  const { head, entries, style } = block;
  return (
    <div class="card aid-block">
      {head && (
        <div {...attributes(head, lit, "aid-entry")}>
          <Entry entry={head} lit={lit} />
        </div>
      )}
      {style === "grid" || style === "table" ? (
        <Rows block={block} lit={lit} />
      ) : (
        <ol class={`aid-${style}`}>
          {entries.map((entry) => (
            <li key={entry.path} {...attributes(entry, lit, "aid-entry")}>
              <Entry entry={entry} lit={lit} />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
