import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { ValueEditor } from "../../controls";
import type { SettingView, SetUpView } from "../../engine/bridge";
import { Faults } from "../../engine/errors";
import { address } from "../../shell/address";
import { errorText, withQuotes } from "../../shell/error-text";
import { Button, classes, Notice } from "../../ui";
import { usualValue } from "./choosing";
import { messages } from "./messages";
import type { SetUp } from "./use-set-up";

interface PartProps {
  view: SetUpView;
  setUp: SetUp;
}

const toggled = (list: string[], item: string) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

interface TickProps {
  checked: boolean;
  onChange(): void;
  name: string;
  tag?: string;
  /** Only one of a group can be chosen. */
  group?: string;
  children: ComponentChildren;
}

function Tick(props: TickProps) {
  return (
    <label class="choosing-tick">
      <input
        type={props.group ? "radio" : "checkbox"}
        name={props.group}
        checked={props.checked}
        onChange={props.onChange}
      />
      <span>
        <span class="choosing-name">
          {props.name} {props.tag && <span class="tag">{props.tag}</span>}
        </span>{" "}
        <span class="quiet small">{props.children}</span>
      </span>
    </label>
  );
}

export const Part = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <fieldset class="choosing-part stack tight">
    <legend>
      <h2>{title}</h2>
    </legend>
    {children}
  </fieldset>
);

const isWay = ({ ways }: SetUpView, id: string) => ways.some(({ variant }) => variant === id);

export function Ways({ view, setUp: { choices, change } }: PartProps) {
  const t = messages.use();
  const ways = view.ways.filter(({ variant }) => !variant || view.variants.some(({ id }) => id === variant));
  if (ways.length === 0) return null;
  const chosen = choices.variants.find((id) => isWay(view, id)) ?? null;
  const houseRules = choices.variants.filter((id) => !isWay(view, id));
  return (
    <Part title={t.ways}>
      <div class="choosing-list listed">
        {ways.map(({ variant, label, about }, at) => (
          <Tick
            key={variant}
            group="way"
            name={label}
            tag={at === 0 ? t.suggested : ""}
            checked={variant === chosen}
            onChange={() => change({ variants: variant ? [variant, ...houseRules] : houseRules })}
          >
            {about}
          </Tick>
        ))}
      </div>
    </Part>
  );
}

export function Levels({ view, setUp: { choices, levels, change } }: PartProps) {
  const t = messages.use();
  if (view.levels.length === 0) return null;
  const level = choices.level ?? view.level;
  const about = levels?.find(({ name }) => name === level)?.about;
  const rank = (name: string) => view.levels.findIndex((each) => each.name === name);
  // Where the rules name no usual level, playing without one is a choice too.
  const options = view.level === null ? [{ name: null, label: t.noLevel }, ...view.levels] : view.levels;
  return (
    <Part title={t.level}>
      <div class="choosing-levels">
        {options.map(({ name, label }) => (
          <label key={name} class="button">
            <input type="radio" name="level" checked={name === level} onChange={() => change({ level: name })} />
            <span class="choosing-rank" aria-hidden="true">
              {name !== null &&
                view.levels.map((_, step) => <i key={step} class={classes(step <= rank(name) && "reached")} />)}
            </span>
            <span class="capital">{label}</span>
          </label>
        ))}
      </div>
      <p id="level-about" class="quiet small choosing-lines" aria-live="polite">
        {(about || t.usualRules).replaceAll("; ", "\n")}
      </p>
    </Part>
  );
}

export function HouseRules({ view, setUp: { choices, change } }: PartProps) {
  const t = messages.use();
  const houseRules = view.variants.filter(({ id }) => !isWay(view, id));
  if (houseRules.length === 0) return null;
  return (
    <Part title={t.houseRules}>
      <div class="choosing-list listed">
        {houseRules.map(({ id, label, about, ...more }) => (
          <Tick
            key={id}
            name={label}
            tag={"own" in more ? t.yours : ""}
            checked={choices.variants.includes(id)}
            onChange={() => change({ variants: toggled(choices.variants, id) })}
          >
            {about}
          </Tick>
        ))}
      </div>
    </Part>
  );
}

export function Tables({ view, setUp: { choices, change, tables } }: PartProps) {
  const t = messages.use();
  const isOwn = (name: string) => tables.some(({ table }) => table === name);
  const isUsed = (name: string) => isOwn(name) && !choices.withoutTables.includes(name);
  const shown = view.tables.filter(({ name, stand_in }) => stand_in || isOwn(name));
  if (shown.length === 0) return null;
  return (
    <Part title={t.tables}>
      {shown.map(({ name, label, stand_in }) => (
        <div key={name} class="stack">
          {isOwn(name) && (
            <div class="choosing-list listed">
              <Tick
                name={label}
                tag={t.yours}
                checked={isUsed(name)}
                onChange={() => change({ withoutTables: toggled(choices.withoutTables, name) })}
              >
                {t.ownTable}
              </Tick>
            </div>
          )}
          {stand_in && !isUsed(name) && (
            <Notice
              tone="warning"
              action={<Button href={address(["workshop", view.game, "cards", name])}>{t.enterOwn}</Button>}
            >
              <b>{t.standIn(label)}</b>
              <p class="small">{stand_in}</p>
            </Notice>
          )}
        </div>
      ))}
    </Part>
  );
}

interface ProblemProps {
  view: SetUpView | undefined;
  error: unknown;
  onReset: (() => void) | undefined;
}

/** The engine words a clash for authors, with files and lines, and a player needs only the two names. */
export function Problem({ view, error, onReset }: ProblemProps) {
  const t = messages.use();
  const [fault] = error instanceof Faults ? error.faults.filter(({ severity }) => severity === "error") : [];
  if (fault?.id === "overlap") {
    const named = (id = "") =>
      (view?.ways.find(({ variant }) => variant === id) ?? view?.variants.find((each) => each.id === id))?.label ?? id;
    return <Notice tone="danger">{t.clash(named(fault.values.one), named(fault.values.other))}</Notice>;
  }
  if (fault?.id === "unknown" && fault.values.kind === "game") {
    return <Notice tone="danger">{t.noGame(fault.values.name ?? "")}</Notice>;
  }
  if (fault?.id === "too_few_rows" && view) {
    const mend = <Button href={address(["workshop", view.game, "cards"])}>{t.enterOwn}</Button>;
    return (
      <Notice tone="danger" action={mend}>
        {withQuotes(fault.message)}
      </Notice>
    );
  }
  return (
    <Notice tone="danger" action={onReset && <Button onClick={onReset}>{t.reset}</Button>}>
      {fault ? withQuotes(`${fault.message} ${fault.hint}`) : errorText(error)}
    </Notice>
  );
}

interface SettingProps {
  setting: SettingView;
  view: SetUpView;
  setUp: SetUp;
  onWhole(isWhole: boolean): void;
}

export function Setting({ setting, view, setUp: { choices, change }, onWhole }: SettingProps) {
  const t = messages.use();
  const heading = useId();
  const { [setting.name]: chosen, ...others } = choices.settings;
  const usual = usualValue(setting, view, choices.level);
  const sentence = setting.about || setting.label;
  const set = (value: typeof usual) => {
    const isUsual = JSON.stringify(value) === JSON.stringify(usual);
    change({ settings: isUsual ? others : { ...others, [setting.name]: value } });
  };
  return (
    <fieldset class="choosing-setting stack tight" aria-labelledby={heading}>
      <p id={heading} class="choosing-name capital">
        {sentence}
      </p>
      {setting.remarks.map((remark) => (
        <p key={remark} class="quiet small choosing-remark capital">
          {remark}
        </p>
      ))}
      <ValueEditor
        type={setting.type}
        value={chosen === undefined ? usual : chosen}
        label={sentence}
        onChange={set}
        onWhole={onWhole}
      />
      {chosen !== undefined && (
        <p class="row small">
          <span class="tag">{t.changed}</span>
          <Button kind="plain" onClick={() => set(usual)}>
            {t.putBack}
          </Button>
        </p>
      )}
    </fieldset>
  );
}
