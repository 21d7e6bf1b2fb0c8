import type { ValueView } from "../../engine/bridge";

export function isBlank(view: ValueView): boolean {
  if (view.kind === "list") return !view.parts?.length;
  if (view.parts) return view.parts.every(({ value }) => isBlank(value));
  return view.kind === "none" || view.value === 0 || view.value === false;
}
