import undoIcon from "icon:arrow-back-up";
import redoIcon from "icon:arrow-forward-up";
import copyIcon from "icon:copy";
import helpIcon from "icon:help-circle";
import outdentIcon from "icon:indent-decrease";
import indentIcon from "icon:indent-increase";
import searchIcon from "icon:search";
import closeIcon from "icon:x";
import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import type { EditorView } from "@codemirror/view";
import { useRef, useState } from "preact/hooks";
import type { MeaningView, MendView, SpanView } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { keyOf, newMark } from "../../../library/things";
import { ErrorNotice } from "../../../shell/ErrorNotice";
import { reportError } from "../../../shell/error-text";
import { Button, classes, IconButton } from "../../../ui";
import { CodeEditor } from "./CodeEditor";
import { FaultList } from "./Examples";
import { Meaning, meaningAt } from "./extensions";
import { beginWith } from "./Files";
import { messages } from "./messages";
import { mended } from "./spans";
import type { Workspace, WorkspaceState } from "./workspace";

interface TextPaneProps {
  workspace: Workspace;
  opened: NonNullable<WorkspaceState["opened"]>;
  cursor: { line: number; column: number } | undefined;
  onJump(span: SpanView): void;
}

/** The text, its faults, and the keys that a phone lacks. */
export function TextPane({ workspace, opened: { file, text, shipped, isOtherTabs }, cursor, onJump }: TextPaneProps) {
  const t = messages.use();
  const { review, current, error } = workspace.state.value;
  const view = useRef<EditorView | null>(null);
  const [meaning, setMeaning] = useState<MeaningView | null>();
  const faults = review?.faults ?? [];
  const isFaulty = faults.some(({ severity }) => severity === "error");

  const tool = (icon: string, label: string, run: (view: EditorView) => unknown) => (
    <IconButton
      icon={icon}
      label={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => view.current && run(view.current)}
    />
  );
  const explain = ({ state }: EditorView) => meaningAt(file, state, state.selection.main.head).then(setMeaning);
  const mend = async (mend: MendView) => {
    const target = mend.span.file;
    if (!shipped && keyOf(target) === keyOf(file))
      workspace.write(target, mended(await workspace.textOf(target), mend));
    else onJump(mend.span);
  };
  const copy = () =>
    beginWith(() => call("copy_shipped", { file, name: t.copyName(review?.listing.title ?? ""), mark: newMark() }));
  function status() {
    if (shipped) return "";
    if (!current) return t.checking;
    return isFaulty ? t.draftOnly : t.inUse;
  }

  return (
    <>
      {shipped && (
        <div class="text-shipped small beside tight spread">
          <p>{t.shipped}</p>
          <Button kind="primary" icon={copyIcon} disabled={!current} onClick={copy}>
            {t.editCopy}
          </Button>
        </div>
      )}
      <CodeEditor
        file={file}
        value={text}
        isForeign={isOtherTabs}
        onChange={shipped ? undefined : (next) => workspace.write(file, next)}
        faults={current ? review?.faults : undefined}
        cursor={cursor}
        onJump={onJump}
        viewRef={view}
      />
      <div class="text-below">
        <ErrorNotice error={error} />
        {meaning !== undefined && (
          <div class="beside spread text-meaning" role="status">
            {meaning ? <Meaning meaning={meaning} onJump={onJump} /> : <p>{t.noMeaning}</p>}
            <IconButton icon={closeIcon} label={t.phrases.close} onClick={() => setMeaning(undefined)} />
          </div>
        )}
        {faults.length > 0 && (
          <FaultList faults={faults} file={file} onJump={onJump} onMend={current ? mend : undefined} />
        )}
        {isFaulty && workspace.canGiveUp(file) && (
          <Button kind="plain" class="small" onClick={() => workspace.giveUp(file).catch(reportError)}>
            {t.giveUp}
          </Button>
        )}
      </div>
      <div class="text-tools">
        <p class={classes("text-status quiet", current && (isFaulty ? "faulty" : "sound"))}>{status()}</p>
        {!shipped && tool(undoIcon, t.undo, undo)}
        {!shipped && tool(redoIcon, t.redo, redo)}
        {!shipped && tool(outdentIcon, t.outdent, indentLess)}
        {!shipped && tool(indentIcon, t.indent, indentMore)}
        {tool(searchIcon, t.phrases.Find, openSearchPanel)}
        {tool(helpIcon, t.explain, explain)}
      </div>
    </>
  );
}
