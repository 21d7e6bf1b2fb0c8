import settingsIcon from "icon:settings";
import { useCall } from "../../engine/use-call";
import { useGames } from "../../games/games";
import { useLanguage, useMessages } from "../../i18n/i18n";
import { address } from "../../shell/address";
import { BrowserNotices, UpdateOffer } from "../../shell/SiteNotices";
import { Button, IconButton, Page } from "../../ui";
import { messages } from "../settings/messages";

export default function Home() {
  const t = useMessages(messages);
  const catalogue = useCall("catalogue", { lang: useLanguage() }).result;
  return (
    <Page title="Automa" actions={<IconButton icon={settingsIcon} label={t.title} href="#/settings" />}>
      <UpdateOffer />
      <BrowserNotices />
      {useGames()?.map((game) => (
        <Button key={game.id} kind="primary" href={address(["game", game.id])}>
          {game.title}
        </Button>
      ))}
      {catalogue?.games.map((game) => (
        <Button key={game.id} href={address(["new", game.id])}>
          {game.title}
        </Button>
      ))}
    </Page>
  );
}
