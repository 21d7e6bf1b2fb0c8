import repeat from "icon:repeat";
import { useState } from "preact/hooks";
import { OtherKey, Value } from "../../controls";
import type { Correction, Input, OfferedValue, StateView } from "../../engine/bridge";
import { Button } from "../../ui";
import { messages } from "./messages";

type Attempt = (input: Input) => unknown;
const AMOUNTS = [-2, -1, 1, 2, 3, 4, 5, 6];
const MOST_UNFOLDED = 3;

/** One tap is a gain or a loss. Several add up. */
export function Amounts({ piece, attempt }: { piece: StateView; attempt: Attempt }) {
  const { name, caption, type, value } = piece;
  const fits = (total: number) => type.kind !== "number" || (total >= type.min && total <= type.max);
  const change = (by: number): Correction => ({ path: [name], sign: by > 0 ? "+" : "-", value: Math.abs(by) });
  return (
    <fieldset class="amounts" aria-label={caption}>
      {AMOUNTS.map((by) => (
        <button
          key={by}
          type="button"
          class="key"
          disabled={!fits(Number(value) + by)}
          onClick={() => attempt({ corrections: [change(by)] })}
        >
          {by > 0 ? `+${by}` : `−${-by}`}
        </button>
      ))}
    </fieldset>
  );
}

/** What a card does, by taps: which number, and by how much. */
export function Changes({ numbers, attempt }: { numbers: StateView[]; attempt: Attempt }) {
  const t = messages.use();
  const [chosen, setChosen] = useState<string>();
  const [isOpen, setIsOpen] = useState(numbers.length <= MOST_UNFOLDED + 1);
  const piece = numbers.find(({ name }) => name === chosen) ?? numbers[0];
  if (!piece) return null;
  return (
    <>
      <div class="changes row close">
        {numbers.slice(0, isOpen ? undefined : MOST_UNFOLDED).map(({ name, caption }) => (
          <button
            key={name}
            type="button"
            class="pick"
            data-change={name}
            aria-pressed={name === piece.name}
            onClick={() => setChosen(name)}
          >
            <span>{caption}</span>
          </button>
        ))}
        {!isOpen && <OtherKey label={t.other} onClick={() => setIsOpen(true)} />}
      </div>
      <Amounts piece={piece} attempt={attempt} />
    </>
  );
}

/** Keeps what has just been entered. Where several pieces act, each button names its own. */
export function Keeps({ keeps, attempt }: { keeps: OfferedValue[]; attempt: Attempt }) {
  const t = messages.use();
  return keeps.map(({ value, shown }) => (
    <Button key={Number(value)} class="answer-keep" icon={repeat} onClick={() => attempt({ keep: Number(value) })}>
      {t.everyTime} {keeps.length > 1 && <Value view={shown} inline />}
    </Button>
  ));
}
