import bookIcon from "icon:book-2";
import playIcon from "icon:player-play";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SettingView } from "../../engine/bridge";
import { useLanguage } from "../../i18n/i18n";
import { GameBadge } from "../../library/GameBadge";
import { useOfferedGames } from "../../library/offered";
import { rulesQuery } from "../../rules/query";
import { address, type Route } from "../../shell/address";
import { BrowserNotices, EngineProgress } from "../../shell/SiteNotices";
import { Button, IconButton, Notice, Page } from "../../ui";
import { rulesOf, seedIn } from "./choosing";
import { messages } from "./messages";
import { HouseRules, Levels, Part, Problem, Setting, Tables, Ways } from "./Parts";
import "./set-up.css";
import { useSetUp } from "./use-set-up";

function SetUp({ game, query }: { game: string; query: URLSearchParams }) {
  const t = messages.use();
  const appLanguage = useLanguage();
  const setUp = useSetUp(game, query, query.get("lang") || appLanguage);
  const { view, choices, starting, error } = setUp;
  const entry = useOfferedGames().result?.find(({ id }) => id === game);
  const [showsMore, setShowsMore] = useState(false);
  const [halfMade, setHalfMade] = useState<string[]>([]);
  const foot = useRef<HTMLDivElement>(null);
  const seed = seedIn(query);

  useLayoutEffect(() => {
    if (query.has("start") && seed !== undefined) void setUp.start(seed);
  }, []);
  // With large text the foot does not stay in view by itself.
  useEffect(() => {
    if (error !== undefined) foot.current?.scrollIntoView({ block: "nearest" });
  }, [error]);

  const drawn = (settings: SettingView[]) =>
    view && (
      <div class="choosing-list listed">
        {settings.map((setting) => {
          const others = halfMade.filter((name) => name !== setting.name);
          const onWhole = (isWhole: boolean) => setHalfMade(isWhole ? others : [...others, setting.name]);
          return <Setting key={setting.name} setting={setting} view={view} setUp={setUp} onWhole={onWhole} />;
        })}
      </div>
    );
  const prominent = view?.settings.filter((each) => each.prominent) ?? [];
  const more = view?.settings.filter((each) => !each.prominent) ?? [];
  const changed = more.filter(({ name }) => name in choices.settings).length;
  const unfinished = view?.settings.find(({ name }) => halfMade.includes(name));
  const hasChoices = choices.level !== null || choices.variants.length + Object.keys(choices.settings).length > 0;
  const rules = rulesQuery(rulesOf(game, choices, view, setUp.tables));

  return (
    <Page
      title={t.newGame}
      back="#/"
      actions={view && <IconButton icon={bookIcon} label={t.rules} href={address(["rules", game], rules)} />}
    >
      <BrowserNotices />
      {view && (
        <div class="choosing-parts stack" inert={starting}>
          <div class="game-head row">
            <GameBadge title={view.title} entry={entry} />
            <div class="stack close">
              <h2>{view.title}</h2>
              <p class="quiet small">{view.about}</p>
            </div>
          </div>
          <Ways view={view} setUp={setUp} />
          <Levels view={view} setUp={setUp} />
          {prominent.length > 0 && <Part title={t.settings}>{drawn(prominent)}</Part>}
          <HouseRules view={view} setUp={setUp} />
          <Tables view={view} setUp={setUp} />
          {more.length > 0 && (
            <details class="choosing-more" onToggle={() => setShowsMore(true)}>
              <summary>
                {t.more} {changed > 0 && <span class="tag">{t.changedCount(changed)}</span>}
              </summary>
              {showsMore && drawn(more)}
            </details>
          )}
        </div>
      )}
      <div class="choosing-foot stack tight" ref={foot}>
        {seed === undefined && <Notice tone="warning">{t.badSeed(query.get("seed") ?? "")}</Notice>}
        {unfinished && <Notice tone="warning">{t.unfinished(unfinished.about || unfinished.label)}</Notice>}
        {error !== undefined && (
          <Problem view={view} error={error} onReset={view && hasChoices ? setUp.reset : undefined} />
        )}
        {(starting || (!view && error === undefined)) && <EngineProgress label={t.starting} />}
        {typeof seed === "number" && <p class="quiet small">{t.seed(seed)}</p>}
        {view || error === undefined ? (
          <Button
            kind="primary"
            large
            icon={playIcon}
            aria-busy={starting}
            disabled={unfinished !== undefined}
            onClick={() => setUp.start(seed ?? null)}
          >
            {starting ? t.starting : t.start}
          </Button>
        ) : (
          <Button href="#/">{t.otherGame}</Button>
        )}
      </div>
    </Page>
  );
}

/** Another query for the same game is another set-up. */
export default function Screen({ path: [game = ""], query }: Route) {
  return <SetUp key={query.toString()} game={game} query={query} />;
}
