import backIcon from "icon:arrow-back-up";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { FormEdit } from "../../engine/bridge";
import type { Thing } from "../../library/things";
import { errorText } from "../../shell/error-text";
import { remembered } from "../../storage/preferences";
import { AS_TYPED, Button, classes } from "../../ui";
import { messages } from "./messages";

/** The rules that a field's text goes to. */
export interface Taker {
  thing: Thing | undefined;
  work: { value: { refused?: unknown } };
  edit(edit: FormEdit): Promise<void>;
  keepBegun?(): void;
}

const shown = new Set<() => Promise<boolean>>();

/** Hands in what is typed in the fields on screen, and says whether the rules took all of it. */
export const finishTyping = async () => (await Promise.all([...shown].map((finish) => finish()))).every(Boolean);

const texts = remembered<Record<string, unknown>>("typed", {});
const keyOf = (house: Taker, edit: FormEdit) => `${house.thing?.key} ${edit.do} ${edit.path} ${edit.field}`;

/** Text that the rules have not taken. It is stored at each keystroke, and so is in a backup too. */
export function untaken(house: Taker, edit: FormEdit): string | null {
  const text = texts.value[keyOf(house, edit)];
  return typeof text === "string" ? text : null;
}

interface TextFieldProps {
  house: Taker;
  /** It is made with the text as its value. */
  edit: FormEdit;
  label: string;
  value: string;
  long?: boolean;
  /** A phone's keyboard must not put capitals or corrections into it. */
  isCode?: boolean;
  /** With one, the field says itself why it was refused. */
  own?: { kind: string; hint: string };
  onTaken?(): void;
}

/** What is typed counts when the field is left, also by closing its sheet. If it is refused, it stays in the field. */
export function TextField(props: TextFieldProps) {
  const { house, edit, label, value, long, own } = props;
  const t = messages.use();
  const id = useId();
  const [text, setText] = useState(() => untaken(house, edit) ?? value);
  const [isRefused, setRefused] = useState(text !== value);
  const [reason, setReason] = useState<unknown>();
  const latest = useRef(props);
  latest.current = props;
  const typed = useRef<string>(undefined);
  const outcome = useRef(Promise.resolve(!isRefused));

  const handIn = async (words: string) => {
    const { edit, onTaken } = latest.current;
    await house.edit({ ...edit, value: words });
    const isTaken = house.work.value.refused === undefined;
    if (isTaken && untaken(house, edit) === words) texts.update({ [keyOf(house, edit)]: undefined });
    setRefused(!isTaken);
    setReason(house.work.value.refused);
    if (isTaken) onTaken?.();
    return isTaken;
  };
  const finish = () => {
    if (typed.current !== undefined) outcome.current = handIn(typed.current);
    typed.current = undefined;
    return outcome.current;
  };
  const type = (words: string) => {
    typed.current = words;
    texts.update({ [keyOf(house, edit)]: words });
    house.keepBegun?.();
    setText(words);
  };
  const putBack = () => {
    type(value);
    void finish();
  };

  useEffect(() => {
    // Text from an earlier visit is handed in again, so that the reason is told again.
    typed.current ??= untaken(house, edit) ?? undefined;
    if (own) void finish();
    shown.add(finish);
    return () => {
      shown.delete(finish);
      void finish();
    };
  }, []);
  // The rules may even out what they take, as they do a name.
  const isSettled = typed.current === undefined && untaken(house, edit) === null;
  useEffect(() => void (isSettled && typed.current === undefined && setText(value)), [value, isSettled]);

  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) => type(currentTarget.value);
  const shared = { id, value: text, onInput, onBlur: finish, placeholder: own?.hint, "aria-invalid": isRefused };
  return (
    <div class={classes("stack tight workshop-field", own && `made-${own.kind}`)}>
      <label for={id}>{label}</label>
      {long ? (
        <textarea {...shared} rows={3} />
      ) : (
        <input
          {...shared}
          {...(props.isCode && AS_TYPED)}
          autocomplete="off"
          inputMode={own?.kind === "number" ? "numeric" : "text"}
          onFocus={({ currentTarget }) => own && !isRefused && currentTarget.select()}
          enterKeyHint="done"
          onKeyDown={({ key }) => key === "Enter" && finish()}
        />
      )}
      {isRefused && (
        <p class="row small workshop-untaken">
          <span role="alert">{own && reason ? errorText(reason) : t.notTaken}</span>
          <Button kind="plain" icon={backIcon} onClick={putBack}>
            {t.putBack}
          </Button>
        </p>
      )}
    </div>
  );
}
