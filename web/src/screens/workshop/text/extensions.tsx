import { acceptCompletion, autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { render } from "preact";
import type { FaultView, MeaningView, SpanView } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { Button } from "../../../ui";
import { messages } from "./messages";
import { placeOf, rangeOf } from "./spans";

const colours = HighlightStyle.define([
  { tag: tags.propertyName, class: "code-key" },
  { tag: [tags.string, tags.special(tags.string)], color: "var(--gold)" },
  { tag: tags.comment, color: "var(--ink-quiet)", fontStyle: "italic" },
  { tag: [tags.punctuation, tags.bracket], color: "var(--ink-quiet)" },
]);

export const basics: Extension = [
  lineNumbers(),
  highlightActiveLineGutter(),
  history(),
  bracketMatching(),
  search({ top: true }),
  yaml(),
  syntaxHighlighting(colours),
  EditorView.lineWrapping,
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    indentWithTab,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    ...lintKeymap,
  ]),
];

/** A mend is offered for as long as the text is the one that the fault was found in. */
export function diagnostics(text: string, faults: FaultView[], mendLabel: string): Diagnostic[] {
  return faults.flatMap(({ span, severity, message, hint, mend }) => {
    if (!span) return [];
    const { from, to } = rangeOf(text, span);
    const word = /^[\p{L}\p{N}_]*/u.exec(text.slice(from, from + 80))?.[0] ?? "";
    const apply = (view: EditorView) => {
      if (mend && view.state.doc.toString() === text)
        view.dispatch({ changes: { ...rangeOf(text, mend.span), insert: mend.text } });
    };
    return {
      from,
      to: to - from > 1 ? to : Math.max(to, from + word.length),
      severity,
      message: [message, hint].filter(Boolean).join("\n"),
      actions: mend?.span.file === span.file ? [{ name: mendLabel, apply }] : [],
    };
  });
}

function asked(file: string, state: EditorState, offset: number) {
  const text = state.doc.toString();
  return { file, text, ...placeOf(text, offset) };
}

/** Help is an extra: a failing engine is reported by the check. */
export const meaningAt = (file: string, state: EditorState, offset: number) =>
  call("meaning_at", asked(file, state, offset)).catch(() => null);

const completer =
  (file: string): CompletionSource =>
  async (context) => {
    if (!context.explicit && !context.matchBefore(/[\p{L}_][\p{L}\p{N}_.]*/u)) return null;
    const found = await call("completions", asked(file, context.state, context.pos)).catch(() => null);
    if (!found) return null;
    const endsLine = context.state.doc.lineAt(context.pos).to === context.pos;
    const hasPaths = found.options.some(({ role }) => role === "path");
    return {
      from: context.pos - found.typed.length,
      validFor: hasPaths ? /^[\p{L}\p{N}_.-]*$/u : /^[\p{L}\p{N}_]*$/u,
      options: found.options.map(({ word, role, detail, about }) => ({
        label: word,
        detail: role === "function" ? "()" : detail,
        ...(about && { info: about }),
        ...(role === "key" && endsLine && { apply: `${word}: ` }),
      })),
    };
  };

type Jump = (declaration: SpanView) => void;

/** What a word means, under the pointer or below the text. */
export function Meaning({ meaning: { word, detail, about, span }, onJump }: { meaning: MeaningView; onJump: Jump }) {
  return (
    <div>
      <b>{word}</b> <span class="quiet">{detail}</span>
      <p>{about}</p>
      {span && <Button onClick={() => onJump(span)}>{messages.now().declaration}</Button>}
    </div>
  );
}

/** Completion, help under the pointer, and F12 or a click with Ctrl or ⌘ to go to a declaration. */
export function assistance(file: string, jump: Jump): Extension {
  const jumpFrom = (view: EditorView, offset: number) => {
    void meaningAt(file, view.state, offset).then((meaning) => meaning?.span && jump(meaning.span));
    return true;
  };
  return [
    autocompletion({ override: [completer(file)], icons: false }),
    hoverTooltip(async (view, pos) => {
      const word = view.state.wordAt(pos);
      const meaning = word && (await meaningAt(file, view.state, pos));
      if (!word || !meaning) return null;
      const dom = Object.assign(document.createElement("div"), { className: "code-meaning" });
      render(<Meaning meaning={meaning} onJump={jump} />, dom);
      return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
    }),
    keymap.of([{ key: "F12", run: (view) => jumpFrom(view, view.state.selection.main.head) }]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return offset !== null && jumpFrom(view, offset);
      },
    }),
  ];
}
