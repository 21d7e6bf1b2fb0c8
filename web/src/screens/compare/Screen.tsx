import { Comparison } from "../../comparison";
import { messages } from "../../comparison/messages";
import { useLanguage } from "../../i18n/i18n";
import { useSetUpView } from "../../library/offered";
import { address, type Route } from "../../shell/address";
import { ErrorNotice } from "../../shell/ErrorNotice";
import { go } from "../../shell/router";
import { Page } from "../../ui";

const MOST_GAMES = 1_000_000;

function wholeNumber(text: string | null): number | undefined {
  return text && /^-?\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** `#/compare/GAME?variant=V` or `?level=L`, against the game's usual rules. It also takes `seed` and `games`. */
export default function Compare({ path: [game = ""], query }: Route) {
  const t = messages.use();
  const { result: setUp, error } = useSetUpView({ game }, useLanguage());
  const [variant, level] = [query.get("variant") || null, query.get("level")];
  const seed = wholeNumber(query.get("seed")) ?? 1;
  const games = Math.min(Math.max(wholeNumber(query.get("games")) ?? 2000, 2), MOST_GAMES);

  const choose = (event: Event) => {
    const next = new URLSearchParams(query);
    const { value } = event.currentTarget as HTMLSelectElement;
    next.delete("level");
    if (value) next.set("variant", value);
    else next.delete("variant");
    go(address(["compare", game], next), { replace: true });
  };
  const about = setUp?.variants.find(({ id }) => id === variant)?.about;

  return (
    <Page title={setUp?.title ?? t.title} back={address(["new", game])}>
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        <>
          <h2>{t.title}</h2>
          <div class="comparison-choices row">
            <label class="stack close">
              {t.variant}
              <select value={variant ?? ""} onChange={choose}>
                <option value="">{t.noVariant}</option>
                {setUp?.variants.map(({ id, label }) => (
                  <option key={id} value={id}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          </div>
          {about && <p class="small">{about}</p>}
          <Comparison key={`${game} ${variant} ${level}`} {...{ game, variant, level, seed, games }} />
        </>
      )}
    </Page>
  );
}
