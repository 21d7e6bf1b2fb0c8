import type { OfferedValue, TypeView } from "../engine/bridge";
import type { Draft } from "./draft";

export interface ControlProps<Type = TypeView> {
  type: Type;
  draft: Draft;
  /** `finished` says that nothing more is to be given here, so that whoever holds the control can go on. */
  onDraft(draft: Draft, finished: boolean): void;
  /** What it is called for a screen reader. */
  label: string;
  /** The values that may be given: of the control itself or, in a list or a map, of each item. */
  allowed?: OfferedValue[] | null | undefined;
  sizes?: number[] | null | undefined;
  /** It changes a value that is there, at leisure. Otherwise it takes a new one in the fewest taps. */
  editing?: boolean | undefined;
  /** Whoever holds it has a button that ends the input. */
  outermost?: boolean | undefined;
  /** Values that cannot be picked, since a list holds them as often as it may. */
  spent?: Draft[] | undefined;
  /** A value that has a button of its own elsewhere. */
  omit?: Draft;
}
