import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Emblem } from "../../controls";
import type { FormLabel, FormOffer, FormOffers } from "../../engine/bridge";
import { useMessages } from "../../i18n/i18n";
import { Failure } from "../../sharing/Faults";
import { Chip, Notice, Search } from "../../ui";
import { messages } from "./messages";
import { words } from "./words";

export function useLabel(): (label: FormLabel) => string {
  const word = useMessages(words);
  return (label) => [label.word && word[label.word], label.text].filter(Boolean).join(" ");
}

export const nameOf = (id: string) => id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, " ");

export const matches = (text: string, sought: string) =>
  sought
    .toLowerCase()
    .split(" ")
    .every((word) => text.toLowerCase().includes(word));

export function Refused({ error }: { error: unknown }) {
  const t = useMessages(messages);
  if (error === undefined) return null;
  return (
    <div class="workshop-refused">
      <Notice tone="danger">
        <b>{t.refused}</b>
        <Failure error={error} />
      </Notice>
    </div>
  );
}

interface WordsProps {
  label: string;
  value: string;
  long?: boolean;
  onDone(text: string): void;
}

/** What is typed counts when the field is left, also by closing its sheet. */
export function TextField({ label, value, long, onDone }: WordsProps) {
  const id = useId();
  const [text, setText] = useState(value);
  const typed = useRef<string>(undefined);
  const done = useRef(onDone);
  done.current = onDone;
  const finish = () => {
    if (typed.current !== undefined) done.current(typed.current);
    typed.current = undefined;
  };
  useEffect(() => void (typed.current === undefined && setText(value)), [value]);
  useEffect(() => finish, []);
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) => {
    typed.current = currentTarget.value;
    setText(currentTarget.value);
  };
  const shared = { id, value: text, onInput, onBlur: finish };
  return (
    <div class="workshop-field">
      <label for={id}>{label}</label>
      {long ? (
        <textarea {...shared} rows={3} />
      ) : (
        <input
          {...shared}
          autocomplete="off"
          enterKeyHint="done"
          onKeyDown={({ key }) => key === "Enter" && finish()}
        />
      )}
    </div>
  );
}

const FEW = 24;

interface OffersProps {
  groups: FormOffers[];
  onPick(offer: FormOffer, group: FormOffers): void;
}

export function Offers({ groups, onPick }: OffersProps) {
  const t = useMessages(messages);
  const say = useLabel();
  const [sought, setSought] = useState("");
  const isLong = groups.flatMap(({ offers }) => offers).length > FEW;
  const found = groups
    .map(({ title, offers }) => ({ title, offers: offers.filter(({ label }) => matches(say(label), sought)) }))
    .filter(({ offers }) => offers.length > 0);
  return (
    <>
      {isLong && <Search label={t.findOffer} sought={sought} onSought={setSought} />}
      {found.map(({ title, offers }) => (
        <fieldset key={say(title)} class="workshop-offers">
          <legend>{say(title)}</legend>
          <div class="row">
            {offers.map((offer, at) => (
              <Chip key={at} onClick={() => onPick(offer, { title, offers })}>
                <Emblem look={offer.look} />
                {say(offer.label)}
              </Chip>
            ))}
          </div>
        </fieldset>
      ))}
      {sought && found.length === 0 && <p class="quiet">{t.nothingFound}</p>}
    </>
  );
}
