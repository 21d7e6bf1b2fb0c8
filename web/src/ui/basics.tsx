import gameIcons from "virtual:game-icons";
import type { ComponentProps } from "preact";

export const classes = (...names: unknown[]): string => names.filter(Boolean).join(" ");

/** For a field of code, in which a phone's keyboard must change nothing. */
export const AS_TYPED = { autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: false } as const;

/** One of the app's own icons: `import undo from "icon:arrow-back-up"` takes any of Tabler's outline icons. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={path}
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

/** An icon that a ruleset names, from schema/icons.json. */
export function GameIcon({ name }: { name: string }) {
  const isOutline = gameIcons.outlines.includes(name);
  if (!isOutline && !gameIcons.pictures.includes(name)) return null;
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`${gameIcons.folder}/${isOutline ? "outlines" : name}.svg#${name}`} />
    </svg>
  );
}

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

/** One of several things to pick. With `selected` it is a toggle; without, a tap is the answer. */
export function Chip({ selected, class: own, ...rest }: ComponentProps<"button"> & { selected?: boolean }) {
  return <button type="button" class={classes("chip", own)} aria-pressed={selected} {...rest} />;
}

/** `value` runs from 0 to 1. Without one, it only shows that something is going on. */
export function Progress({ label, value }: { label: string; value?: number }) {
  const percent = value === undefined ? undefined : Math.round(value * 100);
  return (
    <div class="progress" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style={percent === undefined ? undefined : { width: `${percent}%` }} />
    </div>
  );
}

interface SearchProps {
  label: string;
  sought: string;
  onSought(sought: string): void;
}

export function Search({ label, sought, onSought }: SearchProps) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={sought}
      onInput={(event) => onSought(event.currentTarget.value)}
    />
  );
}
