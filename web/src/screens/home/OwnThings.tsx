import dotsIcon from "icon:dots-vertical";
import downloadIcon from "icon:download";
import editIcon from "icon:pencil";
import restoreIcon from "icon:restore";
import shareIcon from "icon:share";
import trashIcon from "icon:trash";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CatalogueView } from "../../engine/bridge";
import { useLanguage, useMessages } from "../../i18n/i18n";
import { bringBack, useEarlier, writeEarlier } from "../../own/earlier";
import { fileOf, ownTables, picked, useOwnFiles, withCompanions } from "../../own/files";
import { editorAddress } from "../../sharing/addresses";
import { ShareSheet } from "../../sharing/ShareSheet";
import { address } from "../../shell/address";
import { Worded } from "../../shell/ErrorNotice";
import { reportError } from "../../shell/error-text";
import { download, fromBase64 } from "../../storage/bytes";
import { changeFiles, type Files } from "../../storage/files";
import { Button, IconButton, Progress, Sheet } from "../../ui";
import { messages } from "./own-messages";
import { whenText } from "./summaries";
import { offerUndo } from "./undo";

interface ThingProps {
  name: string;
  kind: string;
  about?: string;
  isFaulty?: boolean;
  /** Deletes it, and gives the way back. */
  remove(): Promise<() => Promise<void>>;
  children: ComponentChildren;
}

function Thing({ name, kind, about, isFaulty, remove, children }: ThingProps) {
  const t = useMessages(messages);
  const [isOpen, setOpen] = useState(false);
  const deleteUndoably = async () => offerUndo(t.deleted(name), await remove());
  return (
    <li class={isFaulty ? "home-faulty" : undefined}>
      <div class="home-row">
        <b>{name}</b> <span class="quiet small">{kind}</span>{" "}
        {about && (
          <span class="small">
            <Worded text={about} />
          </span>
        )}
      </div>
      <IconButton icon={dotsIcon} label={t.moreFor(name)} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={name} onClose={() => setOpen(false)}>
          <p class="quiet">{kind}</p>
          {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only hears its buttons */}
          <div class="stack" onClick={(event) => event.target !== event.currentTarget && setOpen(false)}>
            {children}
            <Button kind="danger" icon={trashIcon} onClick={() => deleteUndoably().catch(reportError)}>
              {t.delete}
            </Button>
          </div>
        </Sheet>
      )}
    </li>
  );
}

function Export({ files }: { files: Files }) {
  const t = useMessages(messages);
  const run = () => {
    for (const [name, content] of Object.entries(files)) download(name.split("/").at(-1) ?? name, fromBase64(content));
  };
  return (
    <Button icon={downloadIcon} onClick={run}>
      {t.export}
    </Button>
  );
}

/** The user's rulesets, house rules and tables, the files that cannot be used, and what has been set aside. */
export function OwnThings({ catalogue, pending }: { catalogue: CatalogueView | undefined; pending: boolean }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const files = useOwnFiles() ?? {};
  const earlier = useEarlier();
  const [shared, setShared] = useState<{ id: string; game: string }>();
  const names = Object.keys(files);
  const games = catalogue?.games ?? [];

  const removing = (file: string) => async () => {
    const gone = withCompanions(names, file);
    await changeFiles({}, gone);
    return () => changeFiles(picked(files, gone));
  };

  const rules = games.flatMap((game) =>
    [game, ...game.variants].flatMap(({ id, about, shipped }) => {
      const file = shipped ? undefined : fileOf(names, id, game.id);
      if (!file) return [];
      const [name, kind] = id === game.id ? [game.title, t.automa] : [id, t.houseRule(game.title)];
      return (
        <Thing key={file} name={name} kind={kind} about={about} remove={removing(file)}>
          <Button icon={shareIcon} onClick={() => setShared({ id, game: game.id })}>
            {t.share}
          </Button>
          <Button icon={editIcon} href={editorAddress(game.id, file)}>
            {t.edit}
          </Button>
        </Thing>
      );
    }),
  );
  const tables = ownTables(names).map(({ game, table, file }) => {
    const title = games.find(({ id }) => id === game)?.title ?? game;
    return (
      <Thing key={file} name={table.replaceAll("_", " ")} kind={t.table(title)} remove={removing(file)}>
        <Export files={picked(files, [file])} />
        <Button icon={editIcon} href={address(["workshop", game])}>
          {t.edit}
        </Button>
      </Thing>
    );
  });
  const unusable = catalogue?.unusable
    .filter(({ file }) => file in files)
    .map(({ file, reason }) => (
      <Thing key={file} name={file} kind={t.unusable} about={reason} isFaulty remove={removing(file)}>
        <Button icon={editIcon} href={editorAddress(file.split(/[/.]/)[0] ?? "", file)}>
          {t.edit}
        </Button>
        <Export files={picked(files, [file])} />
      </Thing>
    ));
  const setAside = earlier.map((each) => {
    const name = Object.keys(each.files).map((file) => file.split("/").at(-1));
    const remove = () => writeEarlier(each.key, undefined).then(() => () => writeEarlier(each.key, each));
    return (
      <Thing key={each.key} name={name.join(", ")} kind={t.earlier(whenText(each.when, language))} remove={remove}>
        <Button icon={restoreIcon} onClick={() => bringBack(each).catch(reportError)}>
          {t.bringBack}
        </Button>
        <Export files={each.files} />
      </Thing>
    );
  });

  const things = [...(unusable ?? []), ...rules, ...tables, ...setAside];
  return (
    <>
      {pending && names.length > 0 && <Progress label={t.reading} />}
      {things.length > 0 && <ul class="card plain-list home-rows">{things}</ul>}
      {shared && <ShareSheet {...shared} onClose={() => setShared(undefined)} />}
    </>
  );
}
