import { useGame } from "../../games/games";
import { useMessages } from "../../i18n/i18n";
import type { Route } from "../../shell/address";
import { EngineProgress } from "../../shell/EngineBar";
import { ErrorNotice } from "../../shell/ErrorNotice";
import { messages as shellMessages } from "../../shell/messages";
import { Button, Notice, Page } from "../../ui";
import { messages } from "./messages";
import { Playing } from "./Playing";

export default function GameScreen({ path: [id = ""] }: Route) {
  const t = useMessages(messages);
  const shell = useMessages(shellMessages);
  const game = useGame(id);
  const { view, error } = game;
  const trouble = error !== undefined && (
    <ErrorNotice error={error} action={<Button onClick={game.takeOver}>{shell.tryAgain}</Button>} />
  );
  if (view && !game.elsewhere) return <Playing game={game} view={view} trouble={trouble} />;

  function instead() {
    if (game.missing) return <Notice action={<Button href="#/">{shell.home}</Button>}>{t.missing}</Notice>;
    if (!game.elsewhere) return trouble || <Loading label={shell.loadingEngine} />;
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

function Loading({ label }: { label: string }) {
  return (
    <>
      <p class="quiet">{label}</p>
      <EngineProgress label={label} />
    </>
  );
}
