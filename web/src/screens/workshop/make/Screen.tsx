import codeIcon from "icon:code";
import playIcon from "icon:player-play";
import plusIcon from "icon:plus";
import shareIcon from "icon:share";
import trashIcon from "icon:trash";
import { useEffect, useRef, useState } from "preact/hooks";
import type { FormEdit, MadeField } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { useCall } from "../../../engine/use-call";
import { useLanguage } from "../../../i18n/i18n";
import { readLibrary, useLibrary } from "../../../library/library";
import { hasDraft, mainIn, titleOf } from "../../../library/things";
import { dependentsOf, keep } from "../../../library/writing";
import { ShareSheet } from "../../../sharing/ShareSheet";
import { address, editorAddress, type Route } from "../../../shell/address";
import { Waiting } from "../../../shell/ErrorNotice";
import { reportError } from "../../../shell/error-text";
import { go } from "../../../shell/router";
import { Button, dismiss, IconButton, Notice, notify, Page, Progress } from "../../../ui";
import { messages } from "../messages";
import { finishTyping, type Taker, TextField } from "../TextField";
import { changeMade } from "./made";
import "../workshop.css";

/** `#/workshop/GAME/make`. The engine words the form, and each change counts at once. */
export default function MakeScreen({ path: [game = ""] }: Route) {
  const t = messages.use();
  const lang = useLanguage();
  const thing = useLibrary()?.get(game);
  const { result: form, error, pending } = useCall("made_form", { game, lang });
  const [isSharing, setSharing] = useState(false);
  const [waiting, setWaiting] = useState(0);
  const work = useRef<Taker["work"]>({ value: {} }).current;
  const removedFrom = useRef<unknown>(null);
  const editor = editorAddress(game, (thing && mainIn(thing.files, game)) ?? `${game}.yaml`);
  // On another screen, its "Undo" would seem to be about what is shown there.
  useEffect(() => () => dismiss("made"), []);

  async function change(edit: FormEdit) {
    // Rows go by their place, so a second tap must not remove the one that has moved up.
    if (edit.do === "remove" && removedFrom.current === form) return;
    if (edit.do === "remove") removedFrom.current = form;
    const is_built_on = !!thing && dependentsOf(thing, await readLibrary()).length > 0;
    setWaiting((count) => count + 1);
    const make = () => call("made_edit", { game, edit, lang, is_built_on });
    const before = await changeMade(game, make, edit.do === "remove").finally(() => setWaiting((count) => count - 1));
    const run = () => void keep([{ thing: before }]).catch(reportError);
    if (edit.do === "remove") notify({ id: "made", text: t.removedIt, action: { label: t.undo, run } });
  }
  const edit = async (edit: FormEdit) => {
    const isNothing = edit.do === "add" && edit.value === "";
    work.value = { refused: isNothing ? undefined : await change(edit).catch((refused) => refused) };
  };
  const isBusy = waiting > 0 || pending;
  const whenTaken = (then: () => void) => async () => {
    if (await finishTyping()) then();
    else document.querySelector("[aria-invalid=true]")?.scrollIntoView({ block: "center" });
  };

  const field = ({ kind, label, value, hint, edit: its }: MadeField) => {
    const press = (checked = true) =>
      void change({ ...its, value: checked }).catch((problem) => {
        removedFrom.current = null;
        reportError(problem);
      });
    const key = `${its.do} ${its.path} ${its.field} ${kind}`;
    if (kind === "finish") return <IconButton key={key} icon={plusIcon} label={label} onClick={finishTyping} />;
    if (kind === "remove") return <IconButton key={key} icon={trashIcon} label={label} onClick={() => press()} />;
    if (kind === "add")
      return (
        <Button key={key} icon={plusIcon} onClick={() => press()}>
          {label}
        </Button>
      );
    if (kind === "mark") {
      return (
        <label key={key + value} class="made-mark">
          {label}
          <input
            type="checkbox"
            defaultChecked={value !== ""}
            onChange={(event) => press(event.currentTarget.checked)}
          />
        </label>
      );
    }
    const shown = { label, value, long: kind === "lines", own: { kind, hint } };
    return <TextField key={key} house={{ thing, work, edit }} edit={its} {...shown} />;
  };

  const isEditors = form === null || (thing && hasDraft(thing));
  const toEditor = <IconButton icon={codeIcon} label={t.editor} onClick={whenTaken(() => go(editor))} />;
  return (
    <Page title={thing ? titleOf(thing) : t.workshop} back="#/" actions={toEditor}>
      {(form === undefined || error !== undefined) && <Waiting error={error} label={t.loading} />}
      {isEditors && (
        <Notice action={<Button href={editor}>{t.editor}</Button>}>{form ? t.hasDraft : t.outgrown}</Notice>
      )}
      {form && thing && !isEditors && (
        <div class="workshop stack loose" aria-busy={isBusy}>
          {form.parts.map(({ title, about, rows }) => (
            <section key={title} class="stack tight">
              {title && <h2>{title}</h2>}
              {about && <p class="quiet small">{about}</p>}
              {rows.map((row) => (
                <div
                  key={JSON.stringify([row[0]?.edit.path, row[0]?.edit.field])}
                  class={row[2] ? "made-row card" : "made-row"}
                >
                  {row.map(field)}
                </div>
              ))}
            </section>
          ))}
          <div class="workshop-bar">
            {isBusy && <Progress label={t.loading} />}
            <Button
              {...(!form.playable && { kind: "primary" })}
              onClick={whenTaken(() => go(address(["workshop", game, "cards"])))}
            >
              {form.cards}
            </Button>
            {form.playable && (
              <IconButton icon={shareIcon} label={t.share} onClick={whenTaken(() => setSharing(true))} />
            )}
            {form.playable && (
              <Button kind="primary" icon={playIcon} onClick={whenTaken(() => go(address(["new", game])))}>
                {t.play}
              </Button>
            )}
          </div>
        </div>
      )}
      {isSharing && thing && <ShareSheet thing={thing} onClose={() => setSharing(false)} />}
    </Page>
  );
}
