import { useState } from "preact/hooks";
import { messages } from "../../sharing/messages";
import { address, rulesInLink } from "../../shell/address";
import { go } from "../../shell/router";
import { AS_TYPED, Notice, Page } from "../../ui";

/** On iOS a tapped link opens in Safari, whose storage is not the installed app's. */
export function Paste() {
  const t = messages.use();
  const [text, setText] = useState("");
  const take = ({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }) => {
    const rules = rulesInLink(value);
    if (rules) go(address(["open", rules]), { replace: true });
    else setText(value);
  };
  return (
    <Page title={t.linkTitle} back="#/">
      <label class="stack tight">
        {t.pasteHere}
        <textarea rows={4} value={text} onInput={take} {...AS_TYPED} />
      </label>
      {text.trim() && <Notice tone="warning">{t.noLinkOfOurs}</Notice>}
    </Page>
  );
}
