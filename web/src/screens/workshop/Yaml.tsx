import { useEffect, useRef } from "preact/hooks";
import { editorAddress } from "../../shell/address";
import { go } from "../../shell/router";
import { useStore } from "../../shell/store";
import { AS_TYPED, Button } from "../../ui";
import type { OpenHouseRule } from "./house-rule";
import { messages } from "./messages";

const PAUSE_MS = 400;

/** The house rule's text. It is checked after each pause in typing, and when it is left. */
export function Yaml({ house }: { house: OpenHouseRule }) {
  const t = messages.use();
  const { rule } = useStore(house.work);
  const text = rule?.text ?? "";
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const check = () => {
    if (timer.current === undefined) return;
    clearTimeout(timer.current);
    timer.current = undefined;
    void house.refresh();
  };
  const type = (typed: string) => {
    house.type(typed);
    clearTimeout(timer.current);
    timer.current = setTimeout(check, PAUSE_MS);
  };
  useEffect(() => check, []);
  const toEditor = () => house.keep().then(() => go(editorAddress(house.game, rule?.file ?? "")));
  return (
    <>
      <textarea
        class="workshop-yaml"
        aria-label={t.yamlLabel}
        value={text}
        rows={Math.max(10, text.split("\n").length + 1)}
        {...AS_TYPED}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={check}
      />
      <p class="quiet small">{t.yamlAbout}</p>
      <Button onClick={toEditor}>{t.toEditor}</Button>
    </>
  );
}
