import { setDiagnostics } from "@codemirror/lint";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FaultView, SpanView } from "../../../engine/bridge";
import { assistance, basics, diagnostics } from "./extensions";
import { messages } from "./messages";
import { difference, offsetOf } from "./spans";
import "./code.css";

interface CodeEditorProps {
  /** Its name among the user's files. It labels the text, and says which schema and rules complete it. */
  file: string;
  value: string;
  /** The `value` was not made here, so undo leaves it alone. */
  isForeign?: boolean | undefined;
  /** Without it the text can only be read. */
  onChange?: ((text: string) => void) | undefined;
  /** Those found in `value`. While they are undefined, the last ones stay and move with the text. */
  faults?: FaultView[] | undefined;
  /** Each new object moves the cursor there. */
  cursor?: { line: number; column: number } | undefined;
  onJump(declaration: SpanView): void;
  viewRef: RefObject<EditorView | null>;
}

/** YAML with its faults underlined. It is as tall as its text, or scrolls within a height that it is given. */
export function CodeEditor(props: CodeEditorProps) {
  const { file, value, onChange, faults, cursor, viewRef: view } = props;
  const t = messages.use();
  const place = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!place.current) return;
    const created = new EditorView({
      parent: place.current,
      doc: value,
      extensions: [
        basics,
        assistance(file, (span) => latest.current.onJump(span)),
        EditorState.readOnly.of(!onChange),
        EditorState.phrases.of(t.phrases),
        EditorView.contentAttributes.of({ "aria-label": file, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== latest.current.value)
            latest.current.onChange?.(state.doc.toString());
        }),
      ],
    });
    view.current = created;
    // A list of faults or a phone's keyboard takes room, and must not hide the cursor.
    const room = new ResizeObserver(() => {
      if (created.hasFocus) created.dispatch({ effects: EditorView.scrollIntoView(created.state.selection.main.head) });
    });
    room.observe(place.current);
    return () => {
      room.disconnect();
      created.destroy();
    };
  }, [file, !onChange, t]);

  useLayoutEffect(() => {
    const shown = view.current?.state.doc.toString();
    if (shown === undefined || shown === value) return;
    const annotations = Transaction.addToHistory.of(!props.isForeign);
    view.current?.dispatch({ changes: difference(shown, value), annotations });
  }, [value]);

  useLayoutEffect(() => {
    if (!faults || !view.current) return;
    const own = faults.filter(({ span }) => span?.file === file);
    const { state } = view.current;
    view.current.dispatch(setDiagnostics(state, diagnostics(state.doc.toString(), own, t.mend)));
  }, [faults, file, t]);

  useLayoutEffect(() => {
    if (!cursor || !view.current) return;
    const anchor = offsetOf(view.current.state.doc.toString(), cursor.line, cursor.column);
    view.current.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.current.focus();
  }, [cursor]);

  return <div class="code" ref={place} />;
}
