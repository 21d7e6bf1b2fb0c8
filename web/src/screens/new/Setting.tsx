import { useId } from "preact/hooks";
import { ValueEditor } from "../../controls";
import type { SettingView, SetUpView } from "../../engine/bridge";
import { Button } from "../../ui";
import { usualValue } from "./choosing";
import { messages } from "./messages";
import type { SetUp } from "./use-set-up";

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
    <fieldset class="choosing-setting" aria-labelledby={heading}>
      <p id={heading} class="choosing-name">
        {sentence}
      </p>
      {setting.remarks.map((remark) => (
        <p key={remark} class="quiet small choosing-remark">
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
          <span class="choosing-tag">{t.changed}</span>
          <Button kind="plain" onClick={() => set(usual)}>
            {t.putBack}
          </Button>
        </p>
      )}
    </fieldset>
  );
}
