import backIcon from "icon:arrow-back-up";
import codeIcon from "icon:code";
import { useState } from "preact/hooks";
import { ValueEditor } from "../../controls";
import type { FormField, FormGroup, FormOffer, FormRule, Json, RuleForm } from "../../engine/bridge";
import { useStore } from "../../shell/store";
import { Button, Chip, Notice, Sheet } from "../../ui";
import { Formula } from "./Formula";
import type { OpenHouseRule } from "./house-rule";
import { messages } from "./messages";
import { Offers, Refused, Stuck } from "./parts";
import { finishTyping, TextField } from "./TextField";

interface FieldProps {
  house: OpenHouseRule;
  path: string;
  field: FormField;
  next: number | undefined;
  onText(): void;
}

function Field({ house, path, field, next, onText }: FieldProps) {
  const t = messages.use();
  // The control is ahead of the engine while taps wait their turn, so it is given its value only once.
  const [first] = useState(field.editor?.value);
  const { key, label, editor, formula, sentence, options, note } = field;
  const edit = { do: "put", path, field: key } as const;
  const put = (value: Json) => house.edit({ ...edit, value });
  if (sentence !== undefined) {
    return (
      <>
        <TextField house={house} edit={edit} label={label} value={sentence} long={key === ""} />
        {note && <p class="quiet small">{note}</p>}
        {sentence.includes("{") && <p class="quiet small">{t.braces}</p>}
      </>
    );
  }
  const hasControl = editor || formula || options;
  return (
    <fieldset class="stack tight workshop-field" data-field={key}>
      <legend>
        {label} {field.changed && <span class="tag">{t.marks.changed}</span>}
      </legend>
      {editor && <ValueEditor type={editor.type} value={first} label={label} onChange={put} />}
      {formula && <Formula house={house} path={path} field={key} formula={formula} next={next} />}
      {options && (
        <div class="row">
          {options.map(({ label, value }) => (
            <Chip key={value} selected={value === field.chosen} onClick={() => put(value)}>
              {label}
            </Chip>
          ))}
        </div>
      )}
      {note && hasControl && <p class="quiet small">{note}</p>}
      {note && !hasControl && (
        <Notice
          action={
            <Button icon={codeIcon} onClick={onText}>
              {t.openText}
            </Button>
          }
        >
          {note}
        </Notice>
      )}
    </fieldset>
  );
}

interface RuleSheetProps {
  house: OpenHouseRule;
  form: RuleForm;
  rule: FormRule | undefined;
  next: number | undefined;
  onText(): void;
}

/** One rule's form. Each change counts at once. */
export function RuleSheet({ house, form, rule, next, onText }: RuleSheetProps) {
  const t = messages.use();
  const { view, refused, busy } = useStore(house.work);
  const takeBack = () => {
    void house.edit({ do: "take_back", path: form.path });
    house.closeForm();
  };
  const footer = (
    <>
      {rule?.can.includes("take_back") && (
        <Button icon={backIcon} onClick={takeBack}>
          {t.tools.take_back}
        </Button>
      )}
      <Button kind="primary" onClick={async () => (await finishTyping()) && house.closeForm()}>
        {t.done}
      </Button>
    </>
  );
  const firstFormula = form.fields.find((field) => field.formula);
  return (
    <Sheet title={form.title} onClose={house.closeForm} footer={footer} class="workshop-sheet">
      <Refused error={refused} />
      {refused === undefined && <Stuck fault={view?.faults.find(({ rule }) => rule === form.path)} />}
      <div class="stack loose" aria-busy={busy}>
        {form.fields.map((field) => (
          <Field
            key={field.key}
            house={house}
            path={form.path}
            field={field}
            next={field === firstFormula ? next : undefined}
            onText={onText}
          />
        ))}
      </div>
    </Sheet>
  );
}

interface AddSheetProps {
  /** It has a `name` if the rules have refused one by that name. */
  group: FormGroup & { name?: string };
  refused: unknown;
  onAdd(name: string, offer?: FormOffer): void;
  onClose(): void;
}

/** A new rule starts from one of the group's offers, or else from its name. */
export function AddSheet({ group, refused, onAdd, onClose }: AddSheetProps) {
  const t = messages.use();
  const [name, setName] = useState(group.name ?? "");
  if (group.offers.length > 0) {
    return (
      <Sheet title={group.adds} onClose={onClose} class="workshop-sheet">
        <Offers groups={group.offers} onPick={(offer) => onAdd(offer.name ?? "", offer)} />
      </Sheet>
    );
  }
  const footer = (
    <Button kind="primary" onClick={() => onAdd(name.trim() || t.unnamed)}>
      {t.add}
    </Button>
  );
  return (
    <Sheet title={group.adds} onClose={onClose} footer={footer}>
      {group.name && <Refused error={refused} />}
      <label class="stack tight workshop-field">
        {t.name}
        <input
          value={name}
          autocomplete="off"
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyUp={({ key }) => key === "Enter" && name && onAdd(name)}
        />
      </label>
    </Sheet>
  );
}
