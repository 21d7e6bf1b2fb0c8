import plusIcon from "icon:plus";
import { useEffect, useState } from "preact/hooks";
import { useCall } from "../../../engine/use-call";
import { useMessages } from "../../../i18n/i18n";
import { folderOf, useOwnFiles } from "../../../own/files";
import { editorAddress } from "../../../sharing/addresses";
import { go } from "../../../shell/router";
import { Button } from "../../../ui";
import { examplesOf } from "./Examples";
import { messages } from "./messages";
import { draftNames, gameOf } from "./workspace";

const IS_TEXT = /\.(ya?ml|csv)$/i;

interface FilesProps {
  /** Without one, the files of every game are listed. */
  game: string | undefined;
  open?: string;
  /** The user's own rules that files can be added to. */
  main?: string | undefined;
}

/** The user's files and drafts, and the game's shipped files. */
export function Files({ game, open, main }: FilesProps) {
  const t = useMessages(messages);
  const kept = Object.keys(useOwnFiles() ?? {});
  const [drafts, setDrafts] = useState<string[]>([]);
  useEffect(() => void draftNames().then(setDrafts, () => {}), []);
  const shipped = useCall("shipped_files", game ? { game } : null).result ?? [];
  const folders = [game, open && gameOf(open)];
  const isListed = (name: string) =>
    game ? folders.includes(gameOf(name)) : !name.includes("/") || drafts.includes(name);
  const own = [...new Set([...kept, ...drafts])].filter((name) => IS_TEXT.test(name) && isListed(name)).sort();
  const addressOf = (name: string) => editorAddress(game ?? gameOf(name), name);

  const list = (title: string, names: string[]) =>
    names.length > 0 && (
      <section class="stack">
        <h2>{title}</h2>
        <ul class="plain-list text-files">
          {names.map((name) => (
            <li key={name}>
              <a href={addressOf(name)} aria-current={name === open ? "page" : undefined}>
                <code>{game && name.startsWith(`${game}/`) ? name.slice(game.length + 1) : name}</code>
                {drafts.includes(name) && <span class="text-draft">{t.draft}</span>}
              </a>
            </li>
          ))}
        </ul>
      </section>
    );

  function additions(main: string) {
    const folder = folderOf(main);
    const usual: [string, string][] = [
      [examplesOf(main), t.examples],
      [`${folder}translations/it.yaml`, "Italiano"],
      [`${folder}translations/de.yaml`, "Deutsch"],
    ];
    const addPart = (event: SubmitEvent) => {
      event.preventDefault();
      go(addressOf(`${folder}${new FormData(event.currentTarget as HTMLFormElement).get("part")}.yaml`));
    };
    return (
      <section class="stack">
        <h2>{t.addFile}</h2>
        <div class="row">
          {usual
            .filter(([name]) => !own.includes(name))
            .map(([name, label]) => (
              <Button key={name} icon={plusIcon} href={addressOf(name)}>
                {label}
              </Button>
            ))}
        </div>
        {!main.includes("/") && (
          <form class="text-named" onSubmit={addPart}>
            <label>
              {t.part}
              <input name="part" required pattern="[\p{L}\p{N}_\-]+" autocapitalize="off" />
            </label>
            <Button type="submit">{t.add}</Button>
          </form>
        )}
      </section>
    );
  }

  return (
    <>
      {list(t.ownFiles, own)}
      {main && additions(main)}
      {list(t.shippedFiles, shipped)}
    </>
  );
}
