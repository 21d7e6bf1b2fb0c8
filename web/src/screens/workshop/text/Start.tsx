import nextIcon from "icon:chevron-right";
import plusIcon from "icon:plus";
import { useEffect, useState } from "preact/hooks";
import type { NewRules } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { useCall } from "../../../engine/use-call";
import { useLanguage, useMessages } from "../../../i18n/i18n";
import { keepFiles } from "../../../own/earlier";
import { editorAddress } from "../../../sharing/addresses";
import { address } from "../../../shell/address";
import { ErrorNotice } from "../../../shell/ErrorNotice";
import { reportError } from "../../../shell/error-text";
import { go } from "../../../shell/router";
import { Button, Icon, Page, Progress } from "../../../ui";
import { Files } from "./Files";
import { messages } from "./messages";
import { draftNames } from "./workspace";

/** In an address, it stands for a game that does not exist yet. No id begins with a dash. */
export const NO_GAME = "-";
let isBeginning = false;

/** Keeps new rules, and opens them. A second tap meanwhile makes no second copy. */
export async function beginWith(make: (drafts: string[]) => Promise<NewRules>): Promise<void> {
  if (isBeginning) return;
  isBeginning = true;
  try {
    const { game, file, files } = await make(await draftNames());
    await keepFiles(files);
    go(editorAddress(game, file), { replace: true });
  } catch (error) {
    reportError(error);
  }
  isBeginning = false;
}

const asId = (name: string) => name.trim().toLowerCase().replace(/\s+/g, "-");

function NameField({ label, name, onName }: { label: string; name: string; onName(name: string): void }) {
  return (
    <label>
      {label}
      <input value={name} autocapitalize="off" onInput={(event) => onName(event.currentTarget.value)} />
    </label>
  );
}

export function NewAutoma() {
  const t = useMessages(messages);
  const lang = useLanguage();
  const [name, setName] = useState(t.usualName);
  const [files, setFiles] = useState<Record<string, string>>();
  useEffect(() => void import("./example-bots").then(({ exampleBots }) => setFiles(exampleBots), reportError), []);
  const { result: bots, error } = useCall("starters", files ? { files, lang } : null);

  const choice = (starter: string | null, title: string, about: string) => {
    const wanted = { name: asId(name) || t.usualName, starter, files: (starter && files) || {} };
    return (
      <li key={starter}>
        <button
          type="button"
          class="card"
          onClick={() => beginWith((drafts) => call("new_ruleset", { ...wanted, drafts }))}
        >
          <span>
            <b>{title}</b>
            <span class="quiet small">{about}</span>
          </span>
          <Icon path={nextIcon} />
        </button>
      </li>
    );
  };
  return (
    <Page title={t.newAutoma} back="#/">
      <div class="text-named">
        <NameField label={t.name} name={name} onName={setName} />
      </div>
      <h2>{t.startFrom}</h2>
      <ul class="plain-list text-starters">
        {choice(null, t.first, t.firstAbout)}
        {bots?.map(({ file, title, about }) => choice(file, title, about))}
      </ul>
      <ErrorNotice error={error} />
      {!bots && error === undefined && <Progress label={t.startFrom} />}
      <Files game={undefined} />
    </Page>
  );
}

export function ChooseFile({ game }: { game: string }) {
  const t = useMessages(messages);
  const [name, setName] = useState(t.usualVariant);
  const begin = (event: SubmitEvent) => {
    event.preventDefault();
    void beginWith((drafts) => call("new_variant", { game, name: asId(name) || t.usualVariant, drafts }));
  };
  return (
    <Page title={t.editor} back={address(["workshop", game])}>
      <form class="text-named" onSubmit={begin}>
        <NameField label={t.newVariant} name={name} onName={setName} />
        <Button type="submit" kind="primary" icon={plusIcon}>
          {t.add}
        </Button>
      </form>
      <Files game={game} />
      <Button href={address(["workshop", NO_GAME, "text"])}>{t.newAutoma}</Button>
    </Page>
  );
}
