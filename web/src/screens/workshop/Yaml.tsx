import { useEffect, useRef, useState } from "preact/hooks";
import { useMessages } from "../../i18n/i18n";
import { editorAddress } from "../../sharing/addresses";
import { go } from "../../shell/router";
import { useStore } from "../../shell/store";
import { Button } from "../../ui";
import type { OpenHouseRule } from "./house-rule";
import { messages } from "./messages";

const PAUSE_MS = 400;

/** The house rule's text. It is read after each pause in typing, and when it is left. */
export function Yaml({ house }: { house: OpenHouseRule }) {
  const t = useMessages(messages);
  const { rule, busy } = useStore(house.work);
  const [text, setText] = useState(rule?.text ?? "");
  const typing = useRef<{ text?: string | undefined; timer?: number }>({}).current;
  const send = () => {
    clearTimeout(typing.timer);
    if (typing.text !== undefined) void house.write(typing.text);
    typing.text = undefined;
  };
  const type = (typed: string) => {
    setText(typed);
    clearTimeout(typing.timer);
    Object.assign(typing, { text: typed, timer: setTimeout(send, PAUSE_MS) });
  };
  useEffect(() => send, []);
  useEffect(() => {
    if (typing.text === undefined && !house.work.value.busy) setText(house.work.value.rule?.text ?? "");
  }, [rule?.text, busy]);
  const toEditor = () => house.keep().then(() => go(editorAddress(house.game, rule?.file ?? "")));
  return (
    <>
      <textarea
        class="workshop-yaml"
        aria-label={t.yamlLabel}
        value={text}
        rows={Math.max(10, text.split("\n").length + 1)}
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
