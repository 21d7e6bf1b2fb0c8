import type { ComponentProps } from "preact";
import { classes } from "./classes";

/** One of several things to pick. With `selected` it is a toggle; without, a tap is the answer. */
export function Chip({ selected, class: own, ...rest }: ComponentProps<"button"> & { selected?: boolean }) {
  return <button type="button" class={classes("chip", own)} aria-pressed={selected} {...rest} />;
}
