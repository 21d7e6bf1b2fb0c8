import copyIcon from "icon:copy";
import editIcon from "icon:pencil";
import restoreIcon from "icon:restore";
import shareIcon from "icon:share";
import trashIcon from "icon:trash";
import { useState } from "preact/hooks";
import { Faults } from "../../engine/errors";
import { downloadSave } from "../../games/session";
import { useLanguage } from "../../i18n/i18n";
import { useChecking } from "../../library/checking";
import { exportThings } from "../../library/exporting";
import { useLibrary } from "../../library/library";
import { messages } from "../../library/messages";
import { editAddress, gameTitleIn, kindText, type OfferedGame, stateOf } from "../../library/offered";
import {
  distinctNames,
  gameOf,
  hasDraft,
  houseRulesOf,
  isEmpty,
  isInUse,
  kindOf,
  ownThings,
  type Thing,
  titleOf,
} from "../../library/things";
import { type Aside, bringBack, commit, deleteThings, dependentsOf, useAside } from "../../library/writing";
import { hasErrors, keepBoth } from "../../sharing/keeping";
import { reportError } from "../../shell/error-text";
import { useLoaded } from "../../shell/use-asked";
import { Button, Progress } from "../../ui";
import { Export, offerUndo, Row } from "./Row";
import { whenText } from "./summaries";

interface ActionsProps {
  thing: Thing;
  name: string;
  onShare(): void;
}

function Actions({ thing, name, onShare }: ActionsProps) {
  const t = messages.use();
  const dependents = dependentsOf(thing, useLibrary() ?? new Map());
  const hasTwoVersions = isInUse(thing) && (hasDraft(thing) || thing.cards !== undefined);
  const remove = async () => {
    const entry = await deleteThings([thing, ...dependents]);
    offerUndo(t.deleted(name), () => bringBack(entry));
  };
  return (
    <>
      {isInUse(thing) && kindOf(thing) !== "table" && (
        <Button icon={shareIcon} onClick={onShare}>
          {t.share}
        </Button>
      )}
      <Button icon={editIcon} href={editAddress(thing)}>
        {t.edit}
      </Button>
      {hasTwoVersions && (
        <Export label={t.exportInUse} run={() => exportThings([{ ...thing, draft: {}, cards: undefined }])} />
      )}
      <Export label={hasTwoVersions ? t.exportDraft : t.export} run={() => exportThings([thing])} />
      <Button kind="danger" icon={trashIcon} onClick={() => remove().catch(reportError)}>
        {t.delete}
      </Button>
      {dependents.length > 0 && <p class="small">{t.goWithIt(dependents.map(titleOf).join(", "))}</p>}
      <p class="quiet small">{t.canComeBack}</p>
    </>
  );
}

/** The user's rulesets, house rules and tables. None of it waits for the engine. */
export function OwnThings({ entries }: { entries: OfferedGame[] }) {
  const t = messages.use();
  const things = useLibrary();
  const isChecking = useChecking();
  const [shared, setShared] = useState<Thing>();
  const sharing = useLoaded(() => import("../../sharing/ShareSheet"), shared !== undefined);
  const gameTitle = gameTitleIn(entries, things);

  const all = ownThings(things);
  const rows = [...new Set(all.map(gameOf))].flatMap((game) => {
    const [distinct, houseRules] = [distinctNames(), houseRulesOf(things, game)];
    return (["ruleset", "variant", "table"] as const)
      .flatMap((kind) => ownThings(things, kind, game))
      .filter((thing) => kindOf(thing) !== "variant" || houseRules.includes(thing) || stateOf(thing, t))
      .map((thing) => {
        const name = kindOf(thing) === "ruleset" ? gameTitle(game) : distinct(titleOf(thing));
        const [kind, state] = [kindText(thing, gameTitle(game), t), stateOf(thing, t)];
        const fault = isInUse(thing) && thing.listing?.fault;
        return (
          <Row
            key={thing.key}
            name={name}
            kind={fault ? `${kind} · ${state}` : kind}
            lines={fault ? [fault] : [thing.listing?.about, state]}
            isFaulty={Boolean(fault)}
            menuLabel={t.moreFor(name)}
          >
            <Actions thing={thing} name={name} onShare={() => setShared(thing)} />
          </Row>
        );
      });
  });
  return (
    <>
      {rows.length > 0 && <ul class="plain-list home-rows listed">{rows}</ul>}
      {isChecking && <Progress label={t.checking} />}
      {shared && sharing && <sharing.ShareSheet thing={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}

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
    <section class="home-part home-aside stack">
      <h2>{t.aside}</h2>
      <p class="quiet small">{t.asideAbout}</p>
      <ul class="plain-list home-rows listed">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} gameTitle={gameTitle} />
        ))}
      </ul>
    </section>
  );
}
