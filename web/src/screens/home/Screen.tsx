import bookIcon from "icon:book-2";
import nextIcon from "icon:chevron-right";
import plusIcon from "icon:plus";
import settingsIcon from "icon:settings";
import toolIcon from "icon:tool";
import { useGames } from "../../games/games";
import { GameBadge } from "../../library/GameBadge";
import { useLibrary } from "../../library/library";
import { type OfferedGame, useOfferedGames } from "../../library/offered";
import { address } from "../../shell/address";
import { ErrorNotice } from "../../shell/ErrorNotice";
import { BrowserNotices, UpdateOffer } from "../../shell/SiteNotices";
import { useStore } from "../../shell/store";
import { useLoaded } from "../../shell/use-asked";
import { unreadable } from "../../storage/database";
import { Button, Icon, IconButton, Page } from "../../ui";
import { GamesInPlay, PastGames } from "./Games";
import "./home.css";
import { messages } from "./messages";
import { Picker } from "./Picker";
import { useUndoEndsWithScreen } from "./Row";

function Box({ game }: { game: OfferedGame }) {
  const t = messages.use();
  const link = (screen: "rules" | "workshop", icon: string) => (
    <Button kind="plain" icon={icon} href={address([screen, game.id])} aria-label={`${t[screen]}: ${game.title}`}>
      {t[screen]}
    </Button>
  );
  return (
    <li class="card home-box">
      <a class="beside" href={address(["new", game.id])}>
        <GameBadge title={game.title} entry={game} />
        <div>
          <h3>{game.title}</h3>
          <p class="quiet small">{game.about}</p>
        </div>
        <Icon path={nextIcon} />
      </a>
      <div class="row fill small">
        {link("rules", bookIcon)}
        {link("workshop", toolIcon)}
      </div>
    </li>
  );
}

export default function Home() {
  const t = messages.use();
  const { result: offered, error } = useOfferedGames();
  const [things, isUnreadable] = [useLibrary(), Boolean(useStore(unreadable))];
  const games = useGames();
  const own = useLoaded(() => import("./OwnThings"));
  useUndoEndsWithScreen();
  const entries = offered ?? [];
  // Drawn in one go, so that nothing moves under a finger.
  const isKnown = (isUnreadable || (games && things)) && (offered !== undefined || error !== undefined);
  return (
    <Page title="Automa" actions={<IconButton icon={settingsIcon} label={t.settings} href="#/settings" />}>
      <UpdateOffer />
      <BrowserNotices />
      <div class="home stack" hidden={!isKnown}>
        {games?.length === 0 && (
          <div class="home-welcome">
            <img src="logo.svg" alt="" width="64" height="64" />
            <p class="stack close">
              <b>{t.welcome}</b> <span class="quiet">{t.welcomeMore}</span>
            </p>
          </div>
        )}
        <GamesInPlay games={games ?? []} entries={entries} />
        <section class="home-part stack">
          <h2>{t.newGame}</h2>
          <ErrorNotice error={error} />
          <ul class="plain-list tiles">
            {entries.map((game) => (
              <Box key={game.id} game={game} />
            ))}
          </ul>
        </section>
        <PastGames games={games ?? []} entries={entries} />
        <section class="home-part stack">
          <h2>{t.own}</h2>
          {own && <own.OwnThings entries={entries} />}
          <Button icon={plusIcon} href={address(["workshop", "-", "text"])}>
            {t.newAutoma}
          </Button>
          <Picker />
        </section>
        {own && <own.SetAside games={entries} />}
      </div>
    </Page>
  );
}
