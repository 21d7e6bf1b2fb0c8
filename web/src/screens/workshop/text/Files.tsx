import plusIcon from "icon:plus";
import { useCall } from "../../../engine/use-call";
import { useLibrary } from "../../../library/library";
import { gameOf, keyOf, kindOf, ownThings } from "../../../library/things";
import { editorAddress } from "../../../sharing/addresses";
import { go } from "../../../shell/router";
import { Button } from "../../../ui";
import { examplesOf } from "./Examples";
import { messages } from "./messages";

const IS_TEXT = /\.(ya?ml|csv)$/i;

interface FilesProps {
  /** Without one, the main file of every game is listed. */
  game: string | undefined;
  open?: string;
  /** The user's own rules that files can be added to. */
  main?: string | undefined;
}

/** The user's files and drafts, and the game's shipped files. */
export function Files({ game, open, main }: FilesProps) {
  const t = messages.use();
  const shipped = useCall("shipped_files", game ? { game } : null).result ?? [];
  const things = ownThings(useLibrary()).filter((thing) =>
    game ? gameOf(thing) === game || thing.key === keyOf(open ?? "") : kindOf(thing) === "ruleset",
  );
  const drafts = things.flatMap(({ draft }) => Object.keys(draft));
  const names = new Set([...things.flatMap(({ files }) => Object.keys(files)), ...drafts]);
  const own = [...names].filter((name) => IS_TEXT.test(name) && (game || !name.includes("/"))).sort();
  const addressOf = (name: string) => editorAddress(game ?? keyOf(name), name);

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
    const folder = `${keyOf(main)}/`;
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
