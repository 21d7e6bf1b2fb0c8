import printIcon from "icon:printer";
import toolIcon from "icon:tool";
import { useEffect } from "preact/hooks";
import { images } from "../../controls";
import type { AidView } from "../../engine/bridge";
import { useCall } from "../../engine/use-call";
import { useGame } from "../../games/games";
import { useLanguage } from "../../i18n/i18n";
import { Aid } from "../../rules/Aid";
import { rulesIn } from "../../rules/query";
import { address, type Route } from "../../shell/address";
import { ErrorNotice } from "../../shell/ErrorNotice";
import { EngineProgress } from "../../shell/SiteNotices";
import { useAsked } from "../../shell/use-asked";
import { Button, IconButton, Page } from "../../ui";
import { messages } from "./messages";
import "./rules.css";

interface SourceProps {
  game: string;
  query: URLSearchParams;
}

interface RulesProps extends SourceProps {
  aid: AidView | undefined;
  error: unknown;
  back: string;
}

function Contents({ aid }: { aid: AidView }) {
  const t = messages.use();
  const scrollTo = (id: string) => document.querySelector(`[data-section="${id}"]`)?.scrollIntoView();
  return (
    <nav class="rules-contents small rules-off-paper" aria-label={t.contents}>
      {aid.sections.map(({ rule, label }) => (
        <Button key={rule} kind="plain" onClick={() => scrollTo(rule)}>
          {label}
        </Button>
      ))}
    </nav>
  );
}

function Rules({ game, query, aid, error, back }: RulesProps) {
  const t = messages.use();
  const actions = aid && <IconButton icon={printIcon} label={t.print} onClick={() => print()} />;
  return (
    <Page title={aid?.title ?? t.rules} back={back} actions={actions}>
      <ErrorNotice error={error} />
      {error === undefined && !aid && <EngineProgress label={t.loading} />}
      {error === undefined && aid && (
        <>
          <div class="rules-in-force">
            {aid.about && <p class="quiet">{aid.about}</p>}
            {aid.in_force.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          <Contents aid={aid} />
          <Aid aid={aid} lit={query.getAll("lit")} />
          <div class="rules-off-paper">
            <Button icon={toolIcon} href={address(["workshop", game])}>
              {t.workshop}
            </Button>
          </div>
        </>
      )}
    </Page>
  );
}

function Chosen({ game, query }: SourceProps) {
  const rules = rulesIn(game, query);
  const { result, error } = useCall("aid", { rules, lang: useLanguage() });
  const pictures = useCall("images_of", { rules }).result;
  useEffect(() => images.set(pictures ?? {}), [pictures]);
  return <Rules game={game} query={query} aid={result} error={error} back="#/" />;
}

/** A game keeps the rules that it began with, whatever has become of their files. */
function Played({ game, query, id }: SourceProps & { id: string }) {
  const played = useGame(id);
  const got = useAsked(played.view ? `${id} ${played.view.lang}` : null, async () => {
    images.set(await played.ask("images", {}));
    return played.ask("game_aid", {});
  });
  if (played.missing) return <Chosen game={game} query={query} />;
  return (
    <Rules game={game} query={query} aid={got.result} error={got.error ?? played.error} back={address(["game", id])} />
  );
}

/** `#/rules/GAME`, with `level`, `variant`, `set` and `data`, or with `played` for a game's own. `lit` names paths. */
export default function Screen({ path: [game = ""], query }: Route) {
  const id = query.get("played");
  return id ? <Played game={game} query={query} id={id} /> : <Chosen game={game} query={query} />;
}
