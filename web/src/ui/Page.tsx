import backIcon from "icon:chevron-left";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useMessages } from "../i18n/i18n";
import { messages } from "../shell/messages";
import { goBack } from "../shell/router";
import { IconButton } from "./Button";
import { classes } from "./classes";

interface TopBarProps {
  title: string;
  /** Shows a back button. It goes to the screen before, or to this address if the visit began here. */
  back?: string | undefined;
  actions?: ComponentChildren;
}

/** The screen's heading, which is also the tab's title. */
export function TopBar({ title, back, actions }: TopBarProps) {
  const t = useMessages(messages);
  useEffect(() => {
    document.title = title === "Automa" ? title : `${title} · Automa`;
  }, [title]);
  return (
    <header class="top-bar">
      {back && <IconButton icon={backIcon} label={t.back} onClick={() => goBack(back)} />}
      <h1>{title}</h1>
      {actions}
    </header>
  );
}

/** A top bar above one scrolling column. */
export function Page({ wide, children, ...bar }: TopBarProps & { wide?: boolean; children?: ComponentChildren }) {
  return (
    <>
      <TopBar {...bar} />
      <main class={classes("page", wide && "wide")}>{children}</main>
    </>
  );
}
