import plusIcon from "icon:plus";
import trashIcon from "icon:trash";
import { useEffect, useRef, useState } from "preact/hooks";
import { Emblem, ValueEditor } from "../../controls";
import type { FormChoices, FormFormula, FormOffer, Json } from "../../engine/bridge";
import { call } from "../../engine/engine";
import { reportError } from "../../shell/error-text";
import { useStore } from "../../shell/store";
import { Button, classes, Progress } from "../../ui";
import type { OpenHouseRule } from "./house-rule";
import { messages } from "./messages";
import { Offers } from "./parts";
import { TextField, untaken } from "./TextField";

interface FormulaProps {
  house: OpenHouseRule;
  path: string;
  field: string;
  formula: FormFormula;
  /** Where the piece ends that is chosen at first. */
  next: number | undefined;
}

function firstChosen({ pieces }: FormFormula, next?: number): number | undefined {
  const at = pieces.findIndex(({ end, role }) => (next === undefined ? role === "gap" : end === next));
  return at < 0 ? undefined : at;
}

/** A formula as pieces. Tapping one shows what the engine offers in its place. */
export function Formula({ house, path, field, formula, next }: FormulaProps) {
  const t = messages.use();
  const { busy } = useStore(house.work);
  const root = useRef<HTMLDivElement>(null);
  // A new object is a new choice, with controls of its own.
  const [chosen, setChosen] = useState({ at: firstChosen(formula, next) });
  const [got, setGot] = useState<{ choices: FormChoices; chosen: object; text: string; value: Json | undefined }>();
  const piece = chosen.at === undefined ? undefined : formula.pieces[chosen.at];

  useEffect(() => {
    const { rule } = house.work.value;
    if (!rule || !piece || chosen.at === undefined) return;
    let current = true;
    const take = (choices: FormChoices) =>
      setGot((old) => ({
        choices,
        chosen,
        text: formula.text,
        value: old?.chosen === chosen ? old.value : choices.editor?.value,
      }));
    call("form_choices", { rule, lang: house.lang, path, field, piece: chosen.at }).then(
      (choices) => current && take(choices),
      (error) => current && reportError(error),
    );
    return () => {
      current = false;
    };
  }, [chosen, formula.text]);

  const edit = { do: "put", path, field } as const;
  const [wasTyped] = useState(() => untaken(house, edit) !== null);
  const goOn = (end?: number) => {
    const made = house.work.value.form?.fields.find(({ key }) => key === field)?.formula;
    if (made && !house.work.value.refused) setChosen({ at: firstChosen(made, end) });
    root.current?.closest("fieldset")?.scrollIntoView({ block: "start" });
    root.current?.focus({ preventScroll: true });
  };
  const put = (value: string, end?: number) => house.edit({ ...edit, value }).then(() => goOn(end));
  // An offer holds the whole formula, so one that was made for an earlier text would undo what came since.
  // A tap on such an offer waits for the same offer among the fresh ones.
  const isFresh = !busy && got?.text === formula.text;
  const [early, setEarly] = useState<{ chosen: object; group: string; label: string }>();
  const pick = ({ value, next, label }: FormOffer, group: string) =>
    isFresh && !house.work.value.busy ? put(String(value), next) : setEarly({ chosen, group, label });
  useEffect(() => {
    if (!early || !isFresh) return;
    setEarly(undefined);
    if (early.chosen !== chosen || house.work.value.refused) return;
    const group = got.choices.groups.find(({ title }) => title === early.group);
    const offer = group?.offers.find(({ label }) => label === early.label);
    if (offer) void put(String(offer.value), offer.next);
  }, [early, isFresh]);

  if (formula.pieces.length === 0) {
    return (
      <div ref={root} tabIndex={-1}>
        <Button icon={plusIcon} onClick={() => put("true")}>
          {t.addCondition}
        </Button>
      </div>
    );
  }
  const [from, to] = piece?.reach ?? [-1, -1];
  const editor = got?.choices.editor;
  return (
    <div class="stack tight workshop-formula" ref={root} tabIndex={-1}>
      <div class="row close workshop-pieces">
        {formula.pieces.map(({ label, role, look, reach }, at) => {
          const own = classes("workshop-piece", role, at >= from && at <= to && "reached");
          if (!reach) {
            return (
              <span key={at} class={own}>
                {label}
              </span>
            );
          }
          const toggle = () => setChosen({ at: at === chosen.at ? undefined : at });
          return (
            <button key={at} type="button" class={own} aria-expanded={at === chosen.at} onClick={toggle}>
              <Emblem look={look} />
              {role === "gap" && formula.pieces.length > 1 ? t.choose : label}
            </button>
          );
        })}
      </div>
      {!piece && (
        <p class="quiet small">{formula.pieces.length > 2 ? `${formula.words}. ${t.tapAPiece}` : t.tapAPiece}</p>
      )}
      {piece && got?.chosen !== chosen && <Progress label={t.loading} />}
      {piece && got?.chosen === chosen && (
        <div class="stack workshop-choices" aria-busy={!isFresh || early !== undefined}>
          {editor && (
            <ValueEditor
              type={editor.type}
              value={got.value}
              label={t.value}
              onChange={(value) => house.edit({ do: "put", path, field, piece: chosen.at ?? 0, value })}
            />
          )}
          <Offers groups={got.choices.groups} onPick={pick} />
        </div>
      )}
      <div class="row spread workshop-more">
        <details class="quiet" open={wasTyped}>
          <summary class="small">{t.asText}</summary>
          <TextField house={house} edit={edit} label={t.formula} value={formula.text} onTaken={goOn} isCode />
        </details>
        {formula.optional && (
          <Button kind="plain" icon={trashIcon} onClick={() => put("")}>
            {t.noCondition}
          </Button>
        )}
      </div>
    </div>
  );
}
