import erase from "icon:backspace";
import keypad from "icon:dialpad";
import dots from "icon:dots";
import minus from "icon:minus";
import plus from "icon:plus";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Json, NumberType, ValueView } from "../engine/bridge";
import { classes, Icon, Search } from "../ui";
import { type ControlProps, picksOf, same, shownOf, toDraft } from "./draft";
import { messages } from "./messages";
import { tone } from "./tone";
import { Emblem, Value } from "./Value";

const MOST_WITHOUT_SEARCH = 24;
const LONGEST_ROW = 7;

function Face({ view }: { view: ValueView }) {
  if (view.kind === "number" && view.shape !== "die") return <>{view.text}</>;
  if (view.kind !== "choice") return <Value view={view} bare />;
  return (
    <>
      <Emblem look={view.look} round={view.shape === "token"} />
      <span>{view.text}</span>
    </>
  );
}

export function OtherKey({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" class="key other" aria-label={label} title={label} onClick={onClick}>
      <Icon path={dots} />
    </button>
  );
}

/** A button for each value. */
export function Picks(props: ControlProps & { values: Json[]; children?: ComponentChildren }) {
  const { type, draft, onDraft, label, allowed, spent, omit, values, children } = props;
  const t = messages.use();
  const [sought, setSought] = useState("");
  const isNumber = type.kind === "number";
  const picks = values
    .filter((value) => isNumber || !same(value, omit))
    .map((value) => {
      const own = toDraft(type, value);
      return { own, shown: allowed?.find((each) => each.value === value)?.shown ?? shownOf(type, own, t) };
    })
    .filter(({ shown }) => shown.text.toLowerCase().includes(sought.trim().toLowerCase()));
  const layout = isNumber && (values.length > LONGEST_ROW ? "grid" : "figures");
  return (
    <>
      {!isNumber && values.length > MOST_WITHOUT_SEARCH && (
        <Search label={t.search} sought={sought} onSought={setSought} />
      )}
      <fieldset
        class={classes("pick-group row close", layout || "words")}
        aria-label={label}
        data-filled={picks.some(({ own }) => same(own, draft)) ? "" : undefined}
      >
        {picks.map(({ own, shown }) => (
          <button
            key={JSON.stringify(own)}
            type="button"
            class={classes("pick", shown.look?.colour && "tinted", shown.shape && `of-${shown.shape}`)}
            style={tone(shown.look)}
            aria-pressed={same(own, draft)}
            disabled={spent?.some((each) => same(each, own))}
            onClick={() => onDraft(own, true)}
          >
            <Face view={shown} />
          </button>
        ))}
        {children}
      </fieldset>
    </>
  );
}

/**
 * Given where state is corrected. There a count has plus and minus however small its range, and each tap on them is
 * announced just before its value comes, since a change is not the same as a total.
 */
export const OnStep = createContext<(() => void) | undefined>(undefined);

const MOST_PICKS_IN_A_FORM = 7;
const SUM = /^(-?\d{1,10}\+)*-?\d{0,10}/;

function sumOf(text: string): number {
  const terms = text.match(/-?\d+/g);
  return terms ? terms.reduce((sum, term) => sum + Number(term), 0) : Number.NaN;
}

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
        <OtherKey label={t.other} onClick={() => setWantsAny(true)} />
      </Picks>
    );
  }
  if (!all || adjusts) return <Pad {...props} adjusts={adjusts} />;
  // In a grid each number keeps its place from turn to turn, so those that are not allowed stay, greyed out.
  const grid = picksOf(type) ?? all;
  return <Picks {...props} values={grid} spent={[...(props.spent ?? []), ...grid.filter((n) => !all.includes(n))]} />;
}

/** Digits, and a plus that makes a sum. A number that is adjusted has steps up and down, and its digits folded away. */
function Pad(props: ControlProps<NumberType> & { adjusts: boolean }) {
  const { type, draft, onDraft, label, allowed, adjusts, outermost, caption } = props;
  const t = messages.use();
  const onStep = useContext(OnStep);
  const [hasDigits, setHasDigits] = useState(!adjusts);
  // What is being typed, which may be no number yet. Without it, the next digit begins a new number.
  const [typed, setTyped] = useState<string>();
  const text = typed ?? String(draft ?? "");
  const number = sumOf(text);
  const isSum = /\d\+-?\d/.test(text);
  const inRange = (value: number) => value >= type.min && value <= type.max;
  const fits = (value: number) => inRange(value) && (!allowed || allowed.some((each) => each.value === value));

  const write = (written: string) => {
    const cleaned = SUM.exec(written.replaceAll(" ", "").replaceAll("−", "-"))?.[0] ?? "";
    const value = sumOf(cleaned);
    setTyped(cleaned.replace(/(^|\D)0+(?=\d)/g, "$1"));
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
    <fieldset class="pad stack close" aria-label={label} data-filled={fits(number) ? "" : undefined}>
      <div class={classes("pad-head beside close", isSum && "summing")}>
        {adjusts && key(t.less, minus, () => step(-1))}
        <input
          aria-label={label}
          aria-invalid={!Number.isNaN(number) && !fits(number)}
          inputMode={hasDigits ? "none" : "numeric"}
          autocomplete="off"
          placeholder={caption}
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && finish()}
        />
        {isSum && <output class="pad-sum">= {number}</output>}
        {adjusts ? key(t.more, plus, () => step(1)) : key(t.plus, plus, () => write(`${text}+`))}
        {!hasDigits && key(t.keypad, keypad, () => setHasDigits(true))}
        {hasDigits && type.min < 0 && (
          <button
            type="button"
            class="key"
            aria-label={t.sign}
            onClick={() => write(text.replace(/(-?)(\d*)$/, (_, sign, last) => (sign ? last : `-${last}`)))}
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
          {!outermost && (
            <button type="button" class="key ok" disabled={!fits(number)} onClick={finish}>
              {t.ok}
            </button>
          )}
        </div>
      )}
    </fieldset>
  );
}
