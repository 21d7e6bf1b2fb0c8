import erase from "icon:backspace";
import keypad from "icon:dialpad";
import dots from "icon:dots";
import minus from "icon:minus";
import plus from "icon:plus";
import { useContext, useState } from "preact/hooks";
import type { NumberType } from "../engine/bridge";
import { Icon } from "../ui";
import { picksOf } from "./draft";
import { messages } from "./messages";
import { Picks } from "./Picks";
import type { ControlProps } from "./props";
import { OnStep } from "./steps";

const MOST_PICKS_IN_A_FORM = 7;
const MOST_DIGITS = 10;

export function NumberControl(props: ControlProps<NumberType>) {
  const { type, draft, allowed, editing } = props;
  const t = messages.use();
  const [wantsAny, setWantsAny] = useState(typeof draft === "number" && !type.usual.includes(draft));
  const [adjusts] = useState(Boolean(editing) && draft !== undefined);
  const all = picksOf(type, allowed);
  const usual = type.usual.filter((value) => !allowed || allowed.some((each) => each.value === value));
  const isCount = useContext(OnStep) && adjusts && type.min <= 0 && type.shape === null;

  if (all && !isCount && all.length <= MOST_PICKS_IN_A_FORM) return <Picks {...props} values={all} />;
  if (usual.length > 0 && !wantsAny) {
    return (
      <Picks {...props} values={usual}>
        <button type="button" class="key" aria-label={t.other} title={t.other} onClick={() => setWantsAny(true)}>
          <Icon path={dots} />
        </button>
      </Picks>
    );
  }
  if (!all || adjusts) return <Pad {...props} adjusts={adjusts} />;
  // In a grid each number keeps its place from turn to turn, so those that are not allowed stay, greyed out.
  const grid = picksOf(type) ?? all;
  return <Picks {...props} values={grid} spent={[...(props.spent ?? []), ...grid.filter((n) => !all.includes(n))]} />;
}

/** Plus and minus, with digits below. A number that is only adjusted has its digits folded away. */
function Pad({ type, draft, onDraft, label, allowed, adjusts }: ControlProps<NumberType> & { adjusts: boolean }) {
  const t = messages.use();
  const onStep = useContext(OnStep);
  const [hasDigits, setHasDigits] = useState(!adjusts);
  // What is being typed, which may be no number yet. Without it, the next digit begins a new number.
  const [typed, setTyped] = useState<string>();
  const text = typed ?? String(draft ?? "");
  const number = Number.parseInt(text, 10);
  const inRange = (value: number) => value >= type.min && value <= type.max;
  const fits = (value: number) => inRange(value) && (!allowed || allowed.some((each) => each.value === value));

  const write = (written: string) => {
    const cleaned = (/^-?\d*/.exec(written.trim().replace("−", "-"))?.[0] ?? "").slice(0, MOST_DIGITS);
    const value = Number.parseInt(cleaned, 10);
    setTyped(cleaned.replace(/^(-?)0+(?=\d)/, "$1"));
    onDraft(fits(value) ? value + 0 : undefined, false);
  };
  const step = (by: number) => {
    const value = Math.min(type.max, Math.max(type.min, (number || 0) + by));
    setTyped(fits(value) ? undefined : String(value));
    if (value !== number) onStep?.();
    onDraft(fits(value) ? value : undefined, false);
  };
  const finish = () => fits(number) && onDraft(number, true);
  const key = (name: string, face: string, run: () => void) => (
    <button type="button" class="key" aria-label={name} title={name} onClick={run}>
      <Icon path={face} />
    </button>
  );
  const digits = (row: string) =>
    [...row].map((digit) => (
      <button key={digit} type="button" class="key digit" onClick={() => write((typed ?? "") + digit)}>
        {digit}
      </button>
    ));

  return (
    <fieldset class="pad" aria-label={label} data-filled={fits(number) ? "" : undefined}>
      <div class="pad-head">
        {key(t.less, minus, () => step(-1))}
        <input
          aria-label={label}
          aria-invalid={!Number.isNaN(number) && !fits(number)}
          inputMode={hasDigits ? "none" : "numeric"}
          autocomplete="off"
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && finish()}
        />
        {key(t.more, plus, () => step(1))}
        {!hasDigits && key(t.keypad, keypad, () => setHasDigits(true))}
        {hasDigits && type.min < 0 && (
          <button
            type="button"
            class="key"
            aria-label={t.sign}
            onClick={() => write(text.startsWith("-") ? text.slice(1) : `-${text}`)}
          >
            ±
          </button>
        )}
      </div>
      <p class="pad-limit small" aria-live="polite">
        {!Number.isNaN(number) && !fits(number) && (inRange(number) ? t.notNow : t.between(type.min, type.max))}
      </p>
      {hasDigits && (
        <div class="pad-keys">
          {digits("12345")}
          {key(t.erase, erase, () => write(text.slice(0, -1)))}
          {digits("67890")}
          <button type="button" class="key ok" disabled={!fits(number)} onClick={finish}>
            {t.ok}
          </button>
        </div>
      )}
    </fieldset>
  );
}
