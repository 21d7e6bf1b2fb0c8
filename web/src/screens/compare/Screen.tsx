import { Comparison, useWarmHelper } from "../../comparison";
import type { RulesChoice } from "../../engine/bridge";
import { useCall } from "../../engine/use-call";
import { useLanguage, useMessages } from "../../i18n/i18n";
import { address, type Route } from "../../shell/address";
import { ErrorNotice } from "../../shell/ErrorNotice";
import { go } from "../../shell/router";
import { Page } from "../../ui";
import { messages } from "./messages";
import "./compare.css";

const MOST_GAMES = 1_000_000;

function wholeNumber(text: string | null): number | undefined {
  return text && /^-?\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** `#/compare/GAME?variant=V` or `?level=L`, against the game's usual rules. It also takes `seed` and `games`. */
export default function Compare({ path: [game = ""], query }: Route) {
  const t = useMessages(messages);
  useWarmHelper();
  const { result: setUp, error } = useCall("set_up", { rules: { game }, lang: useLanguage() });
  const [variant, level] = [query.get("variant"), query.get("level")];
  const changed: RulesChoice = { game, ...(variant && { variants: [variant] }), ...(level && { level }) };
  const seed = wholeNumber(query.get("seed")) ?? 1;
  const games = Math.min(Math.max(wholeNumber(query.get("games")) ?? 2000, 2), MOST_GAMES);

  const choose = (name: string) => (event: Event) => {
    const next = new URLSearchParams(query);
    const { value } = event.currentTarget as HTMLSelectElement;
    if (value) next.set(name, value);
    else next.delete(name);
    go(address(["compare", game], next), { replace: true });
  };
  const otherLevels = setUp?.levels.filter(({ name }) => name !== setUp.level) ?? [];
  const about = setUp?.variants.find(({ id }) => id === variant)?.about;

  return (
    <Page title={setUp?.title ?? t.title} back={address(["new", game])}>
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        <>
          <h2>{t.title}</h2>
          <div class="compare-choices">
            <label>
              {t.variant}
              <select value={variant ?? ""} onChange={choose("variant")}>
                <option value="">{t.none}</option>
                {setUp?.variants.map(({ id, label }) => (
                  <option key={id} value={id}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
            {otherLevels.length > 0 && (
              <label>
                {t.level}
                <select value={level === setUp?.level ? "" : (level ?? "")} onChange={choose("level")}>
                  <option value="">{t.usual}</option>
                  {otherLevels.map(({ name, label }) => (
                    <option key={name} value={name}>
                      {label}
                    </option>
                  ))}
                </select>
              </label>
            )}
          </div>
          {about && <p class="small">{about}</p>}
          {variant || level ? (
            <Comparison without={{ game }} with={changed} seed={seed} games={games} />
          ) : (
            <p class="quiet">{t.choose}</p>
          )}
        </>
      )}
    </Page>
  );
}
