import type { ComponentProps } from "preact";
import { classes } from "./classes";
import { Icon } from "./Icon";

type ButtonProps = ComponentProps<"button"> & {
  kind?: "primary" | "plain" | "danger";
  /** As wide as its place, for the one thing that is usually done. */
  large?: boolean;
  icon?: string;
  /** With an address it is a link that looks like a button. */
  href?: string;
};

export function Button({ kind, large, icon, href, class: own, children, ...rest }: ButtonProps) {
  const look = classes("button", kind, large && "large", own);
  const content = (
    <>
      {icon && <Icon path={icon} />}
      {children}
    </>
  );
  if (href) {
    return (
      <a class={look} href={href} {...(rest as object)}>
        {content}
      </a>
    );
  }
  return (
    <button type="button" class={look} {...rest}>
      {content}
    </button>
  );
}

export function IconButton({ label, class: own, ...rest }: ButtonProps & { icon: string; label: string }) {
  return <Button kind="plain" class={classes("icon-only", own)} aria-label={label} title={label} {...rest} />;
}

type FileButtonProps = ComponentProps<"input"> & { icon: string; label: string; onFiles(files: File[]): void };

/** It names no kinds of file, since phones then grey out those that they do not know. */
export function FileButton({ icon, label, onFiles, ...rest }: FileButtonProps) {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    onFiles([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <label class="button file">
      <Icon path={icon} />
      {label}
      <input {...(rest as object)} type="file" class="visually-hidden" onChange={take} />
    </label>
  );
}
