import copyIcon from "icon:copy";
import restoreIcon from "icon:restore";
import trashIcon from "icon:trash";
import { Faults } from "../../engine/errors";
import { downloadSave } from "../../games/reports";
import { useLanguage } from "../../i18n/i18n";
import { bringBack, useAside } from "../../library/aside";
import { gameTitleIn, kindText, stateOf } from "../../library/describing";
import { exportThings } from "../../library/exporting";
import { useLibrary } from "../../library/library";
import { messages } from "../../library/messages";
import type { OfferedGame } from "../../library/offered";
import { gameOf, isEmpty, isInUse, kindOf, titleOf } from "../../library/things";
import { type Aside, commit } from "../../library/writing";
import { hasErrors, keepBoth } from "../../sharing/keeping";
import { reportError } from "../../shell/error-text";
import { Button } from "../../ui";
import { Export, Row } from "./Row";
import { whenText } from "./summaries";
import { offerUndo } from "./undo";

type GameTitle = (game: string) => string;

async function keepBeside(entry: Aside): Promise<void> {
  const imported = await keepBoth(entry);
  if (hasErrors(imported)) throw new Faults(imported.faults);
}

function Entry({ entry, gameTitle }: { entry: Aside; gameTitle: GameTitle }) {
  const t = messages.use();
  const when = whenText(entry.when, useLanguage());
  const { things, save, reason } = entry;
  const [first, ...others] = things;
  const now = useLibrary()?.get(first?.key ?? "");
  const isTaken = now !== undefined && !isEmpty(now);
  const name = first ? titleOf(first) : (save?.title ?? "");
  const remove = async () => {
    await commit([], [], [entry.id]);
    offerUndo(t.deleted(name), async () => void (await commit([], [entry])));
  };
  return (
    <Row
      name={name}
      kind={first ? kindText(first, gameTitle(gameOf(first)), t) : t.savedGame}
      lines={[
        `${t.reasons[reason]} · ${when}`,
        first?.listing?.about,
        first && reason !== "draft" && stateOf(first, t),
        others.length > 0 && t.together(others.map(titleOf).join(", ")),
      ]}
      menuLabel={t.moreAside(name)}
    >
      {first && (
        <Button icon={restoreIcon} onClick={() => bringBack(entry).catch(reportError)}>
          {isTaken && reason !== "draft" ? t.useThis : t.bringBack}
        </Button>
      )}
      {isTaken && reason !== "draft" && <p class="quiet small">{t.swaps}</p>}
      {first && isTaken && isInUse(first) && kindOf(first) !== "table" && (
        <Button icon={copyIcon} onClick={() => keepBeside(entry).catch(reportError)}>
          {t.keepBoth}
        </Button>
      )}
      <Export label={t.export} run={async () => (save ? downloadSave("damaged", save.text) : exportThings(things))} />
      <Button kind="danger" icon={trashIcon} onClick={() => remove().catch(reportError)}>
        {t.deleteForGood}
      </Button>
    </Row>
  );
}

/** The one list of all that would otherwise have been lost. */
export function SetAside({ games }: { games: OfferedGame[] }) {
  const t = messages.use();
  const entries = useAside();
  const gameTitle = gameTitleIn(games, useLibrary());
  if (entries.length === 0) return null;
  return (
    <section class="home-part home-aside">
      <h2>{t.aside}</h2>
      <p class="quiet small">{t.asideAbout}</p>
      <ul class="card plain-list home-rows">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} gameTitle={gameTitle} />
        ))}
      </ul>
    </section>
  );
}
