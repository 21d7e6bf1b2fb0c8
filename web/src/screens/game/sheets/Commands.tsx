import bolt from "icon:bolt";
import { useRef, useState } from "preact/hooks";
import { Control, Emblem, hasLook, useKeptFocus } from "../../../controls";
import { type Draft, isWhole, type Parts, picksOf, toDraft, toValue } from "../../../controls/draft";
import type { CommandView, Json, OfferedValue, TypeView } from "../../../engine/bridge";
import { useAsked } from "../../../shell/use-asked";
import { Button, Icon, Sheet } from "../../../ui";
import { messages } from "../messages";
import { useAttempt, useCommands } from "../Refusal";
import { capitalised, type Table } from "../table";
import { Asked, type SheetOf, type SheetProps } from "./Asked";
import { CorrectSheet } from "./Correct";

export function CommandsSheet({ table, close }: SheetProps) {
  const t = messages.use();
  const { choose, refusal } = useCommands(table);
  return (
    <Sheet title={t.commands} onClose={close}>
      {refusal}
      <div class="listed">
        {table.view.commands.map((command) => (
          <button key={command.name} type="button" class="menu-item beside" onClick={() => choose(command)}>
            {hasLook(command.look) ? <Emblem look={command.look} /> : <Icon path={bolt} />}
            <span>
              <b>{capitalised(command.label)}</b> <span class="quiet small">{command.about}</span>
            </span>
          </button>
        ))}
      </div>
    </Sheet>
  );
}

interface FormProps {
  command: CommandView;
  send: Table["send"];
  /** For the parameters that the command's checks narrow. */
  allowed?: Record<string, OfferedValue[]>;
  earlier?: Record<string, Json>;
  /** The values that are known, and so not asked for. */
  given?: Record<string, Json>;
}

export function CommandForm({ command, send, allowed = {}, earlier, given: known = {} }: FormProps) {
  const t = messages.use();
  const { name, about } = command;
  const parameters = command.parameters.filter((each) => !(each.name in known));
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const { attempt, refusal } = useAttempt(send);
  const [drafts, setDrafts] = useState<Parts>(() => {
    const start = (name: string, type: TypeView) =>
      toDraft(type, earlier?.[name] ?? (type.kind === "maybe" ? null : undefined));
    return Object.fromEntries(parameters.map(({ name, type }) => [name, start(name, type)]));
  });
  const submit = (given: Parts) => {
    const values = parameters.map((each) => [each.name, toValue(each.type, given[each.name])]);
    return attempt({ command: name, arguments: { ...known, ...Object.fromEntries(values) } });
  };
  const [first] = parameters;
  const isOneTap = parameters.length === 1 && first && picksOf(first.type, allowed[first.name]) !== null;
  const isReady = parameters.every((each) => isWhole(each.type, drafts[each.name]));

  return (
    <div class="stack" ref={root}>
      {about && <p>{about}</p>}
      {parameters.map(({ name, label, type }) => {
        const take = (draft: Draft, finished: boolean) => {
          setDrafts({ ...drafts, [name]: draft });
          if (finished && isOneTap) void submit({ [name]: draft });
        };
        return (
          <div key={name} class="control">
            <h3>{capitalised(label)}</h3>
            {allowed[name]?.length === 0 && <p class="quiet">{t.nothingFits}</p>}
            <Control type={type} draft={drafts[name]} onDraft={take} label={label} allowed={allowed[name]} outermost />
          </div>
        );
      })}
      {refusal}
      {!isOneTap && (
        <Button kind="primary" large disabled={!isReady} onClick={() => submit(drafts)}>
          {earlier ? t.change : t.doIt}
        </Button>
      )}
    </div>
  );
}

export function CommandSheet({ table, close, name, given = {} }: SheetOf<"command">) {
  const command = table.view.commands.find((each) => each.name === name);
  if (!command) return null;
  return (
    <Sheet title={capitalised(command.label)} onClose={close}>
      <Asked ask={() => table.game.ask("command_allows", { name })}>
        {(allowed) => <CommandForm command={command} send={table.send} allowed={allowed} given={given} />}
      </Asked>
    </Sheet>
  );
}

/** What can happen to one card or token. Where no command fits it, its list is corrected. */
export function PieceSheet({ table, close, name, place }: SheetOf<"piece">) {
  const t = messages.use();
  const { choose, refusal } = useCommands(table);
  const { result: fitting, error } = useAsked("", () => table.game.ask("touched", { name, place }));
  const holder = table.view.state.find((each) => each.name === name);
  const piece = holder?.shown.parts?.[place - 1]?.value;
  if (!fitting && !error) return null;
  if (!fitting?.length || !holder || !piece) return <CorrectSheet table={table} close={close} name={name} />;
  return (
    <Sheet title={`${capitalised(holder.caption)}: ${piece.text}`} onClose={close} class="touched">
      {refusal}
      {table.view.commands.map((command) => {
        const fillings = fitting.find((each) => each.name === command.name)?.fillings;
        const label = capitalised(command.label);
        return (
          fillings && (
            <fieldset key={command.name} class="control" aria-label={label} data-command={command.name}>
              {fillings[0]?.shown && <h3>{label}</h3>}
              <div class="row fill">
                {fillings.map(({ arguments: given, shown }, at) => (
                  <Button key={at} onClick={() => choose(command, given)}>
                    <Emblem look={shown ? shown.look : command.look} />
                    {shown ? capitalised(shown.text) : label}
                  </Button>
                ))}
              </div>
            </fieldset>
          )
        );
      })}
      {holder.correctable && (
        <Button kind="plain" onClick={() => table.open({ sheet: "correct", name })}>
          {t.other}
        </Button>
      )}
    </Sheet>
  );
}
