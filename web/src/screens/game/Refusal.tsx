import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameReply, Input } from "../../engine/bridge";
import { withQuotes } from "../../shell/error-text";
import { Notice } from "../../ui";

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
