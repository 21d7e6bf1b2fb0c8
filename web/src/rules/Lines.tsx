import litIcon from "icon:hand-finger-right";
import changedIcon from "icon:star";
import { Emblem, Sentence } from "../controls";
import type { AidLine } from "../engine/bridge";
import { classes, Icon } from "../ui";
import { messages } from "./messages";

interface LineProps {
  line: AidLine;
  /** The lines of the aid that are lit up. */
  lit: AidLine[];
}

const attributes = (line: AidLine | undefined, lit: AidLine[]) => ({
  "data-rule": line?.rule || undefined,
  class: line && classes(lit.includes(line) && "aid-lit", line.changed_by.length > 0 && "aid-changed"),
});

function Marks({ line, lit }: LineProps) {
  const t = messages.use();
  const numbers = line.remarks.join(", ");
  return (
    <>
      {numbers && (
        <sup>
          <span class="visually-hidden">{t.remarks(numbers)}</span>
          <span aria-hidden="true">{numbers}</span>
        </sup>
      )}
      {line.changed_by.map((name) => (
        <span key={name} class="aid-mark">
          <Icon path={changedIcon} />
          <span class="visually-hidden">{t.changedBy} </span>
          {name}
        </span>
      ))}
      {lit.includes(line) && (
        <span class="aid-mark aid-pointer">
          <Icon path={litIcon} />
          {t.lit}
        </span>
      )}
    </>
  );
}

function Paragraph({ line, lit }: LineProps) {
  const marks = <Marks line={line} lit={lit} />;
  const hasWords = line.parts.length > 0;
  return (
    <>
      {line.label && (
        <h3>
          <Emblem look={line.look} />
          <span>
            {line.label}
            {!hasWords && marks}
          </span>
        </h3>
      )}
      {hasWords && (
        <p>
          <Sentence text="" parts={line.parts} />
          {marks}
        </p>
      )}
      <Below line={line} lit={lit} />
    </>
  );
}

function Table({ line, lit }: LineProps) {
  const ruleOf = (row: AidLine) => row.below.find(({ rule }) => rule);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, also by keys
    <div class="aid-table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {line.columns.map((column, at) => (
              <th key={at} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {line.below.map((row, at) => (
            <tr key={at} {...attributes(ruleOf(row), lit)}>
              {row.below.map((cell, column) => (
                <td key={column}>
                  <Paragraph line={cell} lit={lit} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** All that belongs under a line. */
export function Below({ line, lit }: LineProps) {
  if (line.below.length === 0) return null;
  const List = line.style === "numbered" ? "ol" : "ul";
  return (
    <List class={`aid-${line.style}`}>
      {line.below.map((each, at) => (
        <li key={at} {...attributes(each, lit)}>
          {each.columns.length > 0 ? <Table line={each} lit={lit} /> : <Paragraph line={each} lit={lit} />}
        </li>
      ))}
    </List>
  );
}
