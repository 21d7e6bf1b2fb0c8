import type { ComponentProps } from "preact";
import { Icon } from "../../ui";

/** A picture above a small word. */
export function Tool({ icon, children, ...rest }: ComponentProps<"button"> & { icon: string }) {
  return (
    <button type="button" class="game-tool" {...rest}>
      <Icon path={icon} />
      <span>{children}</span>
    </button>
  );
}
