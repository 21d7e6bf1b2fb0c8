import { useGame } from "../../games/games";
import type { Route } from "../../shell/address";
import { ErrorNotice } from "../../shell/ErrorNotice";
import { EngineProgress } from "../../shell/SiteNotices";
import { Button, Notice, Page } from "../../ui";
import { messages } from "./messages";
import { Playing } from "./Playing";

export default function GameScreen({ path: [id = ""] }: Route) {
  const t = messages.use();
  const game = useGame(id);
  const { view, error } = game;
  const trouble = error !== undefined && (
    <ErrorNotice error={error} action={<Button onClick={game.takeOver}>{t.tryAgain}</Button>} />
  );
  if (view && !game.elsewhere) return <Playing game={game} view={view} trouble={trouble} />;

  const loading = (
    <>
      <p class="quiet">{t.loadingEngine}</p>
      <EngineProgress label={t.loadingEngine} />
    </>
  );
  function instead() {
    if (game.missing) return <Notice action={<Button href="#/">{t.home}</Button>}>{t.missing}</Notice>;
    if (!game.elsewhere) return trouble || loading;
    return (
      <Notice
        action={
          <Button kind="primary" onClick={game.takeOver}>
            {t.playHere}
          </Button>
        }
      >
        {t.elsewhere}
      </Notice>
    );
  }
  return (
    <Page title={view?.title ?? "Automa"} back="#/">
      {instead()}
    </Page>
  );
}
