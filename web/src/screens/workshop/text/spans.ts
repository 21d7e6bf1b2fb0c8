import type { MendView, SpanView } from "../../../engine/bridge";

/** The engine counts lines and columns from 1, and in characters. The page counts UTF-16 units from 0. */
export function offsetOf(text: string, line: number, column: number): number {
  const lines = text.split("\n");
  if (line > lines.length) return text.length;
  const above = lines.slice(0, Math.max(line - 1, 0)).reduce((sum, each) => sum + each.length + 1, 0);
  return above + [...(lines[line - 1] ?? "")].slice(0, Math.max(column - 1, 0)).join("").length;
}

export function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: [...(lines.at(-1) ?? "")].length + 1 };
}

export function rangeOf(text: string, span: SpanView): { from: number; to: number } {
  const from = offsetOf(text, span.line, span.column);
  return { from, to: Math.max(from, offsetOf(text, span.end_line, span.end_column)) };
}

export function mended(text: string, mend: MendView): string {
  const { from, to } = rangeOf(text, mend.span);
  return text.slice(0, from) + mend.text + text.slice(to);
}

/** The one edit that turns `old` into `next`, so that the cursor and the marks around it stay. */
export function difference(old: string, next: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === next[from]) from++;
  from = old.slice(0, from).lastIndexOf("\n") + 1; // or a new line would seem typed into one that begins alike
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}
