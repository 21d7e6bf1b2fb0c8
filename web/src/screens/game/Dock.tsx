import bolt from "icon:bolt";
import check from "icon:checks";
import down from "icon:chevron-down";
import enter from "icon:corner-down-left";
import keyboard from "icon:keyboard";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Emblem, Sentence, useKeptFocus } from "../../controls";
import type { CommandView, Json } from "../../engine/bridge";
import { Button, Chip, IconButton } from "../../ui";
import { Answer, type KeptAnswer } from "./Answer";
import { Asides } from "./Events";
import { useTicks } from "./Feed";
import { Tool } from "./GameBar";
import { messages } from "./messages";
import { useAttempt, useCommands } from "./Refusal";
import { capitalised, type Table } from "./table";

function LineForm({ table, kept, takesFocus }: { table: Table; kept: KeptAnswer | undefined; takesFocus: boolean }) {
  const t = messages.use();
  const input = useRef<HTMLInputElement>(null);
  const { attempt, refusal } = useAttempt(table.send, table.view.lines);
  useLayoutEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const field = input.current;
    if (!field) return;
    const line = field.value;
    field.value = "";
    kept?.keep({ line: "" });
    if ((await attempt({ line })) || field.value) return;
    field.value = line;
    field.select();
  };
  return (
    <form class="control" onSubmit={submit}>
      {refusal}
      <div class="text-control beside close">
        <input
          ref={input}
          name="line"
          defaultValue={kept?.read().line ?? ""}
          aria-label={t.line}
          placeholder={table.view.question?.hints[0] ?? t.linePlaceholder}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterKeyHint="send"
          onInput={({ currentTarget }) => kept?.keep({ line: currentTarget.value })}
        />
        <IconButton type="submit" icon={enter} label={t.send} />
      </div>
    </form>
  );
}

function AtHand({ table, names }: { table: Table; names: string[] }) {
  const { choose, refusal } = useCommands(table);
  const draw = (command: CommandView) => (
    <Button key={command.name} kind="plain" class="at-hand" data-command={command.name} onClick={() => choose(command)}>
      <Emblem look={command.look} />
      {capitalised(command.label)}
    </Button>
  );
  return (
    <>
      {refusal}
      {table.view.commands.filter(({ name }) => names.includes(name)).map(draw)}
    </>
  );
}

interface DockProps {
  table: Table;
  wide: boolean;
  /** The answer that was given to this question and then undone. */
  undone: Json | undefined;
  /** It changes whenever the question is put anew. */
  turn: string;
  kept?: KeptAnswer;
  /** Scrolls to the instructions that it covers, if it does. */
  readOn: (() => void) | undefined;
}

/** The question and its controls. */
export function Dock({ table, wide, undone, turn, kept, readOn }: DockProps) {
  const t = messages.use();
  const { view, game, open } = table;
  const { question, commands } = view;
  const root = useRef<HTMLElement>(null);
  useKeptFocus(root);
  const [typing, setTyping] = useState(() => Boolean(kept?.read().line));
  const setUp = useTicks(table);
  // A long list needs the whole phone, so the first question waits behind it.
  const settingUp = !wide && view.lines === 0 && setUp.isOpen;

  const before = !wide && commands.length > 0 && (
    <Tool icon={bolt} onClick={() => open({ sheet: "commands" })}>
      {t.commands}
    </Tool>
  );
  const after = !wide && (
    <Tool icon={keyboard} aria-expanded={typing} onClick={() => setTyping(!typing)}>
      {t.type}
    </Tool>
  );
  const atHand = question && question.buttons.length > 0 && <AtHand table={table} names={question.buttons} />;
  const hasLargeButton = Boolean(question?.default || !question?.type);

  return (
    <section
      class="dock"
      ref={root}
      aria-label={t.question}
      data-question={question?.id ?? ""}
      data-lines={view.lines}
      aria-busy={game.waiting}
    >
      {readOn && (
        <Button class="dock-read-on" icon={down} onClick={readOn}>
          {t.readOn}
        </Button>
      )}
      <div class="dock-question" aria-live="polite">
        {hasLargeButton && atHand}
        {question && (!settingUp || typing) && (
          <p key={turn}>
            <Sentence text={question.text} parts={question.parts} />
            <Asides open={open} why={question.has_why && {}} help={question.help} />
          </p>
        )}
      </div>
      {question && !settingUp && (
        <Answer
          key={turn}
          question={question}
          send={table.send}
          earlier={undone}
          kept={kept}
          state={view.state}
          atHand={!hasLargeButton && atHand}
          before={before}
          after={after}
        />
      )}
      {question && settingUp && (
        <div class="answer-foot">
          <div class="answer-buttons">
            <Button kind="primary" large icon={check} onClick={setUp.tickAll}>
              {t.allSetUp}
            </Button>
          </div>
          {after}
        </div>
      )}
      {!question && typing && after}
      {(wide || typing) && <LineForm table={table} kept={kept} takesFocus={!wide} />}
    </section>
  );
}

/** On a wide screen the commands have room to lie open. */
export function Commands({ table: { view, open } }: { table: Table }) {
  const t = messages.use();
  if (view.commands.length === 0) return null;
  return (
    <section class="stack" aria-label={t.commands}>
      <h2>{t.commands}</h2>
      <div class="row fill small">
        {view.commands.map(({ name, label, about, look }) => (
          <Chip key={name} title={about} onClick={() => open({ sheet: "command", name })}>
            <Emblem look={look} />
            {capitalised(label)}
          </Chip>
        ))}
      </div>
    </section>
  );
}
