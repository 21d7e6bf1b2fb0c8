import { useCall } from "../../engine/use-call";
import { useGames } from "../../games/games";
import { useLanguage } from "../../i18n/i18n";
import { lastChoices, rememberChoices } from "../../library/choices";
import { address } from "../../shell/address";
import { Button, Notice } from "../../ui";
import { messages } from "../home/messages";
import { runOf } from "../home/summaries";

/** After a run of wins or of losses, the level that is written next or before. */
export function NextLevel({ game }: { game: string }) {
  const t = messages.use();
  const lang = useLanguage();
  const run = runOf(useGames()?.filter((each) => each.game === game) ?? []);
  const levels = useCall("set_up", run && { rules: { game }, lang }).result?.levels ?? [];
  const at = levels.findIndex(({ name }) => name === run?.level);
  const next = run && at >= 0 ? levels[at + (run.won ? 1 : -1)] : undefined;
  if (!run || !next) return null;
  const choose = () => rememberChoices(game, { ...lastChoices(game), level: next.name });
  const action = (
    <Button href={address(["new", game])} onClick={choose}>
      {t.tryLevel(next.label)}
    </Button>
  );
  return <Notice action={action}>{run.won ? t.wonInARow(run.length) : t.lostInARow(run.length)}</Notice>;
}
