import nextIcon from "icon:chevron-right";
import plusIcon from "icon:plus";
import uploadIcon from "icon:upload";
import { useState } from "preact/hooks";
import type { NewMade, NewRules } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { useCall } from "../../../engine/use-call";
import { useLanguage } from "../../../i18n/i18n";
import { readLibrary, useLibrary } from "../../../library/library";
import { keepTable } from "../../../library/tables";
import { gameOf, keyOf, kindOf, newMark, ownThings } from "../../../library/things";
import { keepFiles } from "../../../sharing/keeping";
import { contentOf } from "../../../sharing/picked";
import { address, editorAddress } from "../../../shell/address";
import { Waiting } from "../../../shell/ErrorNotice";
import { reportError } from "../../../shell/error-text";
import { go } from "../../../shell/router";
import { useLoaded } from "../../../shell/use-asked";
import { AS_TYPED, Button, FileButton, Icon, Page } from "../../../ui";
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
        <ul class="plain-list listed">
          {names.map((name) => (
            <li key={name}>
              <a
                class="menu-item beside spread"
                href={addressOf(name)}
                aria-current={name === open ? "page" : undefined}
              >
                <code>{game && name.startsWith(`${game}/`) ? name.slice(game.length + 1) : name}</code>
                {drafts.includes(name) && <span class="tag">{t.draft}</span>}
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
          <form class="text-named row" onSubmit={addPart}>
            <label class="stack close">
              {t.part}
              <input name="part" required pattern="[\p{L}\p{N}_\-]+" {...AS_TYPED} />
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

/** In an address, it stands for a game that does not exist yet. No id begins with a dash. */
export const NO_GAME = "-";
let isBeginning = false;

/** Keeps new rules, and opens them. A second tap meanwhile makes no second copy. */
export async function beginWith(make: () => Promise<NewRules | NewMade>): Promise<void> {
  if (isBeginning) return;
  isBeginning = true;
  try {
    const made = await readLibrary().then(make);
    await keepFiles({ files: made.files, rules: [] });
    if ("table" in made && made.table) await keepTable({ ...made.table, files: {} });
    const form = "table" in made && address(["workshop", made.game, made.table ? "cards" : "make"]);
    go(form || editorAddress(made.game, made.file), { replace: true });
  } catch (error) {
    reportError(error);
  }
  isBeginning = false;
}

export function NewAutoma() {
  const t = messages.use();
  const lang = useLanguage();
  const [name, setName] = useState(t.usualName);
  const files = useLoaded(() => import("./example-bots"))?.exampleBots;
  const { result: bots, error } = useCall("starters", files ? { files, lang } : null);

  // A name of the author's own gives an id that is easy to type.
  const named = { name: name.trim() || t.usualName, mark: [t.usualName, ""].includes(name.trim()) ? newMark() : "" };
  const byForm = (start: "deck" | "die") => () => call("new_made", { ...named, start, lang });
  const asText = (starter: string | null) => () =>
    call("new_ruleset", { ...named, starter, files: (starter && files) || {} });
  const fromSheet = ([file]: File[]) =>
    file &&
    beginWith(async () => call("new_from_sheet", { ...named, file: file.name, content: await contentOf(file), lang }));

  const choice = (make: () => Promise<NewRules>, title: string, about: string) => (
    <li key={title}>
      <button type="button" class="card beside tight spread" onClick={() => beginWith(make)}>
        <span>
          <b>{title}</b>
          <span class="quiet small">{about}</span>
        </span>
        <Icon path={nextIcon} />
      </button>
    </li>
  );
  return (
    <Page title={t.newAutoma} back="#/">
      <div class="text-named row">
        <label class="stack close">
          {t.name}
          <input
            value={name}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
      </div>
      <ul class="plain-list text-starters tiles tight">
        {choice(byForm("deck"), t.deck, t.deckAbout)}
        {choice(byForm("die"), t.die, t.dieAbout)}
      </ul>
      <div class="stack close">
        <FileButton icon={uploadIcon} label={t.sheet} onFiles={fromSheet} />
        <p class="quiet small">{t.sheetAbout}</p>
      </div>
      <h2>{t.startFrom}</h2>
      <ul class="plain-list text-starters tiles tight">
        {choice(asText(null), t.first, t.firstAbout)}
        {bots?.map(({ file, title, about }) => choice(asText(file), title, about))}
      </ul>
      {!bots && <Waiting error={error} />}
      <Files game={undefined} />
    </Page>
  );
}

export function ChooseFile({ game }: { game: string }) {
  const t = messages.use();
  return (
    <Page title={t.editor} back={address(["workshop", game])}>
      <Files game={game} />
      <Button href={address(["workshop", NO_GAME, "text"])}>{t.newAutoma}</Button>
    </Page>
  );
}
