import more from "icon:layout-grid";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Emblem, Value } from "../../controls";
import type { GameView, GridView, StateView, TypeView, ValueView } from "../../engine/bridge";
import { Button, classes } from "../../ui";
import { messages } from "./messages";
import type { Table } from "./table";

export function isBlank(view: ValueView): boolean {
  if (view.kind === "list") return !view.parts?.length;
  if (view.parts) return view.parts.every(({ value }) => isBlank(value));
  return view.kind === "none" || view.value === 0 || view.value === false;
}

const isFigure = ({ shown, points }: StateView) => ["number", "face_down"].includes(shown.kind) && !points.length;

/** A tile's size follows from its type, so that no value moves the tiles around it. */
function sizeOf(type: TypeView): string {
  if (type.kind === "maybe" || (type.kind === "list" && sizeOf(type.item).includes("cards")))
    return classes(sizeOf(type.item), type.kind === "list" && "whole-row");
  if ("shape" in type && type.shape === "card") return "cards";
  return type.kind === "list" || type.kind === "map" || type.kind === "record" ? "whole-row" : "";
}

function Contents({ piece: { shown, gone }, brief }: { piece: StateView; brief: boolean }) {
  const t = messages.use();
  if (brief && shown.kind === "map" && shown.parts && !isBlank(shown)) {
    return <Value view={{ ...shown, parts: shown.parts.filter(({ value }) => !isBlank(value)) }} />;
  }
  if (!gone || !shown.parts) return <Value view={shown} bare />;
  const items = shown.parts.map(({ key, value }) => <Value key={key} view={value} />);
  items.splice(
    gone[0],
    0,
    <span key="gone" class="gone">
      <span class="visually-hidden">{t.gone}</span>
      <Value view={gone[1]} />
    </span>,
  );
  return <span class="value-list">{items}</span>;
}

interface PieceProps {
  table: Table;
  piece: StateView;
  /** It leaves out a map's empty entries. */
  brief?: boolean;
  /** It lies in a row that names its owner. */
  inRow?: boolean;
}

/** A number that picks one of some lines: all of them, with its own lit. */
function Points({ piece: { name, caption, points, shown } }: { piece: StateView }) {
  return (
    <ol class="points plain-list row" data-state={name} aria-label={caption}>
      {points.map((point, at) => (
        <li key={point} aria-current={at + 1 === shown.value}>
          <b class="capital">{at + 1 === shown.value ? `${caption} ${at + 1}` : at + 1}</b> <span>{point}</span>
        </li>
      ))}
    </ol>
  );
}

/** One piece of state. */
export function Piece({ table, piece, brief = false, inRow = false }: PieceProps) {
  const t = messages.use();
  const { name, caption, look, shown, before } = piece;
  const change = isFigure(piece) && before ? Number(shown.value) - Number(before.value) : 0;
  const draw = () => (
    <>
      <span class="piece-name beside quiet">
        {!isFigure(piece) && <Emblem look={look} />}
        {inRow && <span class="visually-hidden">{piece.owner?.text}</span>} {inRow ? piece.short_caption : caption}
      </span>
      <span class="piece-value">
        {isFigure(piece) && <Emblem look={look} />}
        {isFigure(piece) && shown.shape !== "die" ? shown.value : <Contents piece={piece} brief={brief} />}
      </span>
      {before && (
        <span class="piece-change" aria-hidden="true">
          {change ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : "•"}
        </span>
      )}
      {before && <span class="visually-hidden">{t.was(before.text)}</span>}
    </>
  );
  const content = useMemo(draw, [piece, brief, inRow, t]);
  const own = {
    class: classes("piece", isFigure(piece) && "figure", before && "changed", sizeOf(piece.type)),
    "data-state": name,
  };
  if (!piece.correctable) return <div {...own}>{content}</div>;
  const isMarker = table.view.grids.some((grid) => grid.name === name);
  const touch = ({ currentTarget, target }: MouseEvent) => {
    const items = (currentTarget as Element).querySelector(".value-list")?.querySelectorAll(":scope > :not(.gone)");
    const place = [...(items ?? [])].findIndex((item) => item.contains(target as Node)) + 1;
    if (place && shown.kind === "list") table.open({ sheet: "piece", name, place });
    else table.open({ sheet: isMarker ? "grid" : "correct", name });
  };
  return (
    <button type="button" {...own} onClick={touch}>
      {content}
    </button>
  );
}

/** The figures of several bots, a row for each, so that like stands below like. */
function OwnFigures({ table, figures }: { table: Table; figures: StateView[] }) {
  const owners = new Map(figures.flatMap(({ owner }) => (owner ? [[owner.value, owner] as const] : [])));
  const draw = (owner: ValueView) => (
    <div key={owner.text} class="pieces own-figures">
      <div class="piece owner" aria-hidden="true">
        <Value view={owner} />
      </div>
      {figures
        .filter((piece) => piece.owner?.value === owner.value)
        .map((piece) => (
          <Piece key={piece.name} table={table} piece={piece} inRow />
        ))}
    </div>
  );
  return <>{[...owners.values()].map(draw)}</>;
}

/** The scenarios by number, and the row that the marker is in. */
export function GridStrip({ table, grid }: { table: Table; grid: GridView }) {
  const scenario = grid.scenarios[grid.scenario - 1];
  const row = scenario?.rows.find(({ rule }) => rule === grid.row);
  return (
    <button type="button" class="piece grid-strip" onClick={() => table.open({ sheet: "grid", name: grid.name })}>
      <span class="visually-hidden">{`${grid.label}: ${grid.scenario}`}</span>
      <span class="grid-numbers row quiet" aria-hidden="true">
        {grid.scenarios.map(({ number }) => (
          <span key={number} class={classes(number === grid.scenario && "marked")}>
            {number}
          </span>
        ))}
      </span>
      <span class="grid-path row quiet">
        {row?.actions.map((action, at) => (
          <span key={at} class={classes(at === grid.step && "marked")} aria-current={at === grid.step}>
            {action}
          </span>
        ))}
        {row ? <span>{row.then}</span> : <span class="marked">{scenario?.label}</span>}
      </span>
    </button>
  );
}

const LEAST_BOARD = 96; // pixels

/** Hides the rows that the instructions and the question leave no room for, rather than show them cut in half. */
function useWholeRows(box: RefObject<HTMLElement | null>, wanted: boolean, view: GameView): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !wanted) return;
    const pieces = [...element.querySelectorAll<HTMLElement>(".piece")];
    const showAll = () => {
      for (const piece of pieces) Object.assign(piece, { hidden: false }).style.maxHeight = "";
    };
    const fit = () => {
      showAll();
      const room = element.clientHeight + 1 - Number.parseFloat(getComputedStyle(element).paddingBottom);
      for (const piece of pieces.filter((each) => each.offsetTop + each.offsetHeight > room)) {
        // A map scrolls in what room there is, and begins at what has changed.
        piece.hidden = !piece.matches(".board") || room - piece.offsetTop < LEAST_BOARD;
        piece.style.maxHeight = `${room - piece.offsetTop}px`;
        piece.scrollTop = (piece.querySelector<HTMLElement>("td.changed")?.offsetTop ?? 0) - piece.clientHeight / 2;
      }
    };
    fit();
    const observer = new ResizeObserver(() => requestAnimationFrame(() => isOver || fit()));
    let isOver = false;
    for (const beside of element.parentElement?.children ?? []) if (beside !== element) observer.observe(beside);
    return () => {
      isOver = true;
      observer.disconnect();
      showAll();
    };
  }, [wanted, view]);
}

/** What the ruleset says to show. On a phone, that is what the question needs, if it says so. */
export function State({ table, brief, squeezed = false }: { table: Table; brief: boolean; squeezed?: boolean }) {
  const t = messages.use();
  const box = useRef<HTMLElement>(null);
  useWholeRows(box, brief, table.view);
  const { state, progress, in_sight: needed } = table.view;
  const others = state.filter(({ name }) => !table.view.grids.some((grid) => grid.name === name));
  const isUsual = (piece: StateView) => piece.in_picture || !others.some((each) => each.in_picture);
  const isShown = (name: string, usually: boolean) => needed?.includes(name) || (usually && !(brief && needed));
  const pictured = others.filter((piece) => isShown(piece.name, isUsual(piece)));
  const grids = table.view.grids.filter(({ name }) => isShown(name, true));
  const isInBar = (piece: StateView) => progress.some(({ name }) => name === piece.name);
  const figures = pictured.filter((piece) => isFigure(piece) && !(brief && isInBar(piece)));
  const things = pictured.filter((piece) => !isFigure(piece));
  const maps = [...new Set(things.map(spacesOf))].filter(Boolean);
  const draw = (piece: StateView) => {
    if (piece.points.length > 0 && piece.shown.kind === "number") return <Points key={piece.name} piece={piece} />;
    return <Piece key={piece.name} table={table} piece={piece} brief={brief} />;
  };
  if (brief && figures.length + things.length + grids.length === 0) return null;
  return (
    <section class={classes("state", squeezed && "squeezed")} ref={box} aria-label={t.state}>
      {!brief && <h2>{t.state}</h2>}
      <div class="pieces">
        <div class="pieces figures">{figures.filter(({ owner }) => !owner).map(draw)}</div>
        <OwnFigures table={table} figures={figures} />
        {things.filter((piece) => !spacesOf(piece)).map(draw)}
        {maps.map((spaces) => (
          <Board
            key={spaces}
            table={table}
            columns={things.filter((piece) => spacesOf(piece) === spaces)}
            brief={brief}
          />
        ))}
        {grids.map((grid) => (
          <GridStrip key={grid.name} table={table} grid={grid} />
        ))}
      </div>
      {!brief && (
        <Button kind="plain" icon={more} onClick={() => table.open({ sheet: "state" })}>
          {t.allState}
        </Button>
      )}
    </section>
  );
}

/** What the spaces are called, if this state has a value for each space of a map. */
function spacesOf({ type, shown }: StateView): string | undefined {
  return type.kind === "map" && shown.parts ? type.spaces : undefined;
}

/** All the state of one map, a row a space. `brief` leaves out the spaces that are empty and were so before. */
function Board({ table, columns, brief }: { table: Table; columns: StateView[]; brief: boolean }) {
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
  // On a phone, two halves of a narrow table stand side by side.
  const isNarrow =
    columns.length < 3 && columns.every(({ type }) => type.kind === "map" && type.item.kind === "number");
  const half = brief && isNarrow && kept.length > 3 ? Math.ceil(kept.length / 2) : 0;
  const draw = (part: typeof kept, at: number) => (
    <table key={at}>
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
        {part.map(({ space, cells }) => (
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
  );
  return <div class="piece board">{(half ? [kept.slice(0, half), kept.slice(half)] : [kept]).map(draw)}</div>;
}
