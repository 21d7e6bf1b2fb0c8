import nextIcon from "icon:chevron-right";
import plusIcon from "icon:plus";
import { useState } from "preact/hooks";
import type { NewRules } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { useCall } from "../../../engine/use-call";
import { useLanguage } from "../../../i18n/i18n";
import { newMark } from "../../../library/content";
import { readLibrary } from "../../../library/library";
import { editorAddress } from "../../../sharing/addresses";
import { keepFiles } from "../../../sharing/keeping";
import { address } from "../../../shell/address";
import { Waiting } from "../../../shell/ErrorNotice";
import { reportError } from "../../../shell/error-text";
import { go } from "../../../shell/router";
import { useLoaded } from "../../../shell/use-asked";
import { Button, Icon, Page } from "../../../ui";
import { Files } from "./Files";
import { messages } from "./messages";

/** In an address, it stands for a game that does not exist yet. No id begins with a dash. */
export const NO_GAME = "-";
let isBeginning = false;

/** Keeps new rules, and opens them. A second tap meanwhile makes no second copy. */
export async function beginWith(make: () => Promise<NewRules>): Promise<void> {
  if (isBeginning) return;
  isBeginning = true;
  try {
    const { game, file, files } = await readLibrary().then(make);
    await keepFiles({ files, rules: [] });
    go(editorAddress(game, file), { replace: true });
  } catch (error) {
    reportError(error);
  }
  isBeginning = false;
}

function NameField({ label, name, onName }: { label: string; name: string; onName(name: string): void }) {
  return (
    <label>
      {label}
      <input value={name} onInput={(event) => onName(event.currentTarget.value)} />
    </label>
  );
}

export function NewAutoma() {
  const t = messages.use();
  const lang = useLanguage();
  const [name, setName] = useState(t.usualName);
  const files = useLoaded(() => import("./example-bots"))?.exampleBots;
  const { result: bots, error } = useCall("starters", files ? { files, lang } : null);

  const choice = (starter: string | null, title: string, about: string) => {
    // A name of the author's own gives an id that is easy to type.
    const mark = [t.usualName, ""].includes(name.trim()) ? newMark() : "";
    const wanted = { name: name.trim() || t.usualName, starter, files: (starter && files) || {}, mark };
    return (
      <li key={starter}>
        <button type="button" class="card" onClick={() => beginWith(() => call("new_ruleset", wanted))}>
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
      {!bots && <Waiting error={error} />}
      <Files game={undefined} />
    </Page>
  );
}

export function ChooseFile({ game }: { game: string }) {
  const t = messages.use();
  const [name, setName] = useState(t.usualVariant);
  const begin = (event: SubmitEvent) => {
    event.preventDefault();
    void beginWith(() => call("new_variant", { game, name: name.trim() || t.usualVariant, mark: newMark() }));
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
