import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CommandView, GameReply, Input, Json } from "../../engine/bridge";
import { withQuotes } from "../../shell/error-text";
import { Notice } from "../../ui";
import type { Table } from "./table";

function Refusal({ text }: { text: string }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void place.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="refusal" ref={place}>
      <Notice tone="danger">{withQuotes(text)}</Notice>
    </div>
  );
}

/**
 * `attempt` sends an input and says whether it was taken. `refusal` is drawn beside the control that sent it, for as
 * long as `moment` stays the same.
 */
export function useAttempt(send: (input: Input) => Promise<GameReply | null>, moment?: unknown) {
  const [refused, setRefused] = useState<{ text: string; count: number; moment: unknown }>();
  const attempt = async (input: Input) => {
    const reply = await send(input);
    const text = reply?.refusal?.text;
    if (reply) setRefused((last) => (text ? { text, moment, count: (last?.count ?? 0) + 1 } : undefined));
    return Boolean(reply) && !text;
  };
  return {
    attempt,
    refusal: refused && refused.moment === moment && <Refusal key={refused.count} text={refused.text} />,
  };
}

/** `choose` does a command at once if all its values are given, and else opens its form. */
export function useCommands({ send, view, open }: Table) {
  const { attempt, refusal } = useAttempt(send, view.lines);
  const choose = ({ name, parameters }: CommandView, given: Record<string, Json> = {}) => {
    if (parameters.every((each) => each.name in given)) void attempt({ command: name, arguments: given });
    else open({ sheet: "command", name, given });
  };
  return { choose, refusal };
}
