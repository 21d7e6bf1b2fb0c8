import litIcon from "icon:hand-finger-right";
import changedIcon from "icon:star";
import type { ComponentChildren } from "preact";
import { Emblem, Sentence } from "../controls";
import type { AidEntry, AidLine } from "../engine/bridge";
import { classes, Icon } from "../ui";
import { messages } from "./messages";

interface EntryProps {
  entry: AidEntry;
  /** The entries of the aid that are lit up. */
  lit: AidEntry[];
}

export const attributes = (entry: AidEntry, lit: AidEntry[], own?: string) => ({
  "data-rule": entry.path || undefined,
  class: classes(own, lit.includes(entry) && "aid-lit", entry.changed_by.length > 0 && "aid-changed"),
});

/** A cell's paragraphs. `end` follows the last. */
export function Lines({ lines, end }: { lines: AidLine[] | undefined; end?: ComponentChildren }) {
  if (!lines?.length) return <>{end}</>;
  return (
    <>
      {lines.map(({ depth, parts }, at) => (
        <p key={at} style={depth ? { marginInlineStart: `${Math.min(depth, 4) * 12}px` } : undefined}>
          <Sentence text="" parts={parts} />
          {at === lines.length - 1 && end}
        </p>
      ))}
    </>
  );
}

export function Marks({ entry, lit }: EntryProps) {
  const t = messages.use();
  const numbers = entry.remarks.join(", ");
  return (
    <>
      {numbers && (
        <sup>
          <span class="visually-hidden">{t.remarks(numbers)}</span>
          <span aria-hidden="true">{numbers}</span>
        </sup>
      )}
      {entry.changed_by.map((name) => (
        <span key={name} class="aid-mark">
          <Icon path={changedIcon} />
          <span class="visually-hidden">{t.changedBy} </span>
          {name}
        </span>
      ))}
      {lit.includes(entry) && (
        <span class="aid-mark aid-pointer">
          <Icon path={litIcon} />
          {t.lit}
        </span>
      )}
    </>
  );
}

/** A phase, an action, a term, a rung, or the head of a block. */
export function Entry({ entry, lit }: EntryProps) {
  const marks = <Marks entry={entry} lit={lit} />;
  const hasWords = Boolean(entry.cells[0]?.length);
  return (
    <div class="aid-words">
      {entry.label && (
        <h3>
          <Emblem look={entry.look} />
          <span>
            {entry.label}
            {!hasWords && marks}
          </span>
        </h3>
      )}
      {hasWords && <Lines lines={entry.cells[0]} end={marks} />}
    </div>
  );
}
