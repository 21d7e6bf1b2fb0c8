import { useEffect, useRef, useState } from "preact/hooks";
import { useMessages } from "../../i18n/i18n";
import { editorAddress } from "../../sharing/addresses";
import { go } from "../../shell/router";
import { useStore } from "../../shell/store";
import { Button } from "../../ui";
import type { Workbench } from "./house-rule";
import { messages } from "./messages";

const PAUSE_MS = 400;

/** The house rule's text. It is read after each pause in typing, and when it is left. */
export function Yaml({ bench }: { bench: Workbench }) {
  const t = useMessages(messages);
  const { rule, busy } = useStore(bench.work);
  const [text, setText] = useState(rule?.text ?? "");
  const typing = useRef<{ text?: string | undefined; timer?: number }>({}).current;
  const send = () => {
    clearTimeout(typing.timer);
    if (typing.text !== undefined) void bench.write(typing.text);
    typing.text = undefined;
  };
  const type = (typed: string) => {
    setText(typed);
    clearTimeout(typing.timer);
    Object.assign(typing, { text: typed, timer: setTimeout(send, PAUSE_MS) });
  };
  useEffect(() => send, []);
  useEffect(() => {
    if (typing.text === undefined && !bench.work.value.busy) setText(bench.work.value.rule?.text ?? "");
  }, [rule?.text, busy]);
  const toEditor = () => bench.keep().then(() => go(editorAddress(bench.game, rule?.file ?? "")));
  return (
    <>
      <textarea
        class="workshop-yaml"
        aria-label={t.yamlLabel}
        value={text}
        rows={Math.max(10, text.split("\n").length + 1)}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={send}
      />
      <p class="quiet small">{t.yamlAbout}</p>
      <Button onClick={toEditor}>{t.toEditor}</Button>
    </>
  );
}
