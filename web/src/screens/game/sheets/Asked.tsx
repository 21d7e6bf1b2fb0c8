import type { ComponentChildren } from "preact";
import { Waiting } from "../../../shell/ErrorNotice";
import { useAsked } from "../../../shell/use-asked";
import type { Opened, Table } from "../table";

export interface SheetProps {
  table: Table;
  close(): void;
}

export type SheetOf<Name> = SheetProps & Extract<Opened, { sheet: Name }>;

/** Asks the engine once, and draws its answer, or that it is awaited, or why there is none. */
export function Asked<Result>(props: { ask(): Promise<Result>; children(result: Result): ComponentChildren }) {
  const { result, error } = useAsked("", props.ask);
  return result === undefined ? <Waiting error={error} /> : props.children(result);
}
