import { engine } from "../../engine/engine";
import { useGame } from "../../games/games";
import { useMessages } from "../../i18n/i18n";
import type { Route } from "../../shell/address";
import { errorText } from "../../shell/error-text";
import { messages as shellMessages } from "../../shell/messages";
import { useStore } from "../../shell/store";
import { Button, Notice, Page, Progress } from "../../ui";
import { messages } from "./messages";
import { Playing } from "./Playing";

export default function GameScreen({ path: [id = ""] }: Route) {
  const t = useMessages(messages);
  const shell = useMessages(shellMessages);
  const game = useGame(id);
  const { view, error } = game;
  const trouble = error !== undefined && (
    <Notice tone="danger" action={<Button onClick={game.takeOver}>{shell.tryAgain}</Button>}>
      {errorText(error)}
    </Notice>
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
  const status = useStore(engine.status);
  return (
    <>
      <p class="quiet">{label}</p>
      <Progress label={label} {...("progress" in status && { value: status.progress })} />
    </>
  );
}
