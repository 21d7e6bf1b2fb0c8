import { LANGUAGE_NAMES } from "../../i18n/languages";
import { useStore } from "../../shell/store";
import { preferences } from "../../storage/preferences";
import { Chip } from "../../ui";
import { messages } from "./messages";

/** Language, theme and text size. It also fits in a sheet. */
export function Appearance() {
  const t = messages.use();
  const chosen = useStore(preferences);
  const choices = [
    ["language", { auto: t.auto, ...LANGUAGE_NAMES }],
    ["theme", { auto: t.auto, light: t.light, dark: t.dark }],
    ["textSize", { normal: t.normal, large: t.large, largest: t.largest }],
  ] as const;
  return (
    <div class="stack">
      {choices.map(([name, labels]) => (
        <fieldset key={name} class="stack" aria-label={t[name]}>
          <strong>{t[name]}</strong>
          <div class="row">
            {Object.entries(labels).map(([value, label]) => (
              <Chip key={value} selected={chosen[name] === value} onClick={() => preferences.update({ [name]: value })}>
                {label}
              </Chip>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
