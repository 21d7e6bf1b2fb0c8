import backIcon from "icon:chevron-left";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { messages } from "../shell/messages";
import { goBack } from "../shell/router";
import { IconButton } from "./basics";

interface TopBarProps {
  title: string;
  /** Shows a back button. It goes to the screen before, or to this address if the visit began here. */
  back?: string | undefined;
  actions?: ComponentChildren;
}

/** The screen's heading, which is also the tab's title. */
export function TopBar({ title, back, actions }: TopBarProps) {
  const t = messages.use();
  useEffect(() => {
    document.title = title === "Automa" ? title : `${title} · Automa`;
  }, [title]);
  return (
    <header class="top-bar beside close">
      {back && <IconButton icon={backIcon} label={t.back} onClick={() => goBack(back)} />}
      <h1>{title}</h1>
      {actions}
    </header>
  );
}

/** A top bar above one scrolling column. */
export function Page({ children, ...bar }: TopBarProps & { children?: ComponentChildren }) {
  return (
    <>
      <TopBar {...bar} />
      <main class="page stack loose">{children}</main>
    </>
  );
}
