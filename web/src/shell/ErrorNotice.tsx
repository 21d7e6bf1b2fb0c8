import type { ComponentChildren } from "preact";
import { Notice } from "../ui";
import { errorText } from "./error-text";

/** A fault's sentence has names between backquotes. */
export function Worded({ text }: { text: string }) {
  return <>{text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))}</>;
}

/** Whatever a call or the storage threw. Without an error it draws nothing. */
export function ErrorNotice({ error, action }: { error: unknown; action?: ComponentChildren }) {
  if (error === undefined) return null;
  return (
    <Notice tone="danger" action={action}>
      <Worded text={errorText(error)} />
    </Notice>
  );
}
