import backIcon from "icon:arrow-back-up";
import { useState } from "preact/hooks";
import { Sentence, ValueEditor } from "../../../controls";
import type { CommandInput, Correction, EarlierLine, FixInput, Input, Json, MoveView } from "../../../engine/bridge";
import { Button, Sheet } from "../../../ui";
import { Answer } from "../Answer";
import { Given, Log } from "../Feed";
import { messages } from "../messages";
import { useAttempt } from "../Refusal";
import { capitalised, type Table } from "../table";
import { Asked, type SheetProps } from "./Asked";
import { CommandForm } from "./Commands";
import { AllState, CorrectSheet } from "./Correct";
import { operandOf } from "./corrections";

const showEnd = (end: HTMLElement | null) => void end?.scrollIntoView({ block: "end" });

export function LogSheet({ table, close }: SheetProps) {
  const t = messages.use();
  return (
    <Sheet title={t.log} onClose={close} footer={<p class="quiet small">{t.tapToMend}</p>}>
      <Asked ask={() => table.game.ask("log", {})}>
        {(moves) => (
          <div ref={showEnd}>
            <Log table={table} moves={moves} />
          </div>
        )}
      </Asked>
    </Sheet>
  );
}

function EarlierCorrections({ table, send, earlier }: { table: Table; send: Table["send"]; earlier: Correction[] }) {
  const t = messages.use();
  const [corrections, setCorrections] = useState(earlier.map(({ path, sign, value }) => ({ path, sign, value })));
  const { attempt, refusal } = useAttempt(send);
  return (
    <>
      {corrections.map((correction, at) => {
        const piece = table.view.state.find(({ name }) => name === correction.path[0]);
        const operand = piece && operandOf(piece.type, correction);
        if (!operand) return null;
        const label = capitalised([piece.caption, ...operand.labels, correction.sign].join(" "));
        const change = (value: Json) =>
          setCorrections(corrections.map((each, place) => (place === at ? { ...each, value } : each)));
        return (
          <div key={at} class="control">
            <h3>{label}</h3>
            <ValueEditor type={operand.type} value={correction.value} onChange={change} label={label} />
          </div>
        );
      })}
      {refusal}
      <Button kind="primary" large onClick={() => attempt({ corrections })}>
        {t.change}
      </Button>
    </>
  );
}

/** The state as it was at that line, to correct there. `table` is of that moment. */
function Forgotten({ table }: { table: Table }) {
  const t = messages.use();
  const [name, setName] = useState<string>();
  const [isOpen, setIsOpen] = useState(false);
  if (!isOpen) return <Button onClick={() => setIsOpen(true)}>{t.addForgotten}</Button>;
  const choosing: Table = { ...table, open: (opened) => setName("name" in opened ? opened.name : undefined) };
  return (
    <>
      <AllState table={choosing} />
      {name && <CorrectSheet table={table} name={name} close={() => setName(undefined)} />}
    </>
  );
}

function Mending({ table, number, line }: { table: Table; number: number; line: EarlierLine }) {
  const t = messages.use();
  const { question } = line;
  const given = line.input as Partial<CommandInput> & { answer?: Json; corrections?: Correction[]; default?: boolean };
  const send = (input: Input) => table.send({ fix: number, input: input as FixInput["input"] });
  const command = line.commands.find(({ name }) => name === given.command);
  if (command?.parameters.length) return <CommandForm command={command} send={send} earlier={given.arguments ?? {}} />;
  if (given.corrections && !("answer" in given) && !given.default) {
    return <EarlierCorrections table={table} send={send} earlier={given.corrections} />;
  }
  if (command) return <p>{t.nothingToMend}</p>;
  return (
    <>
      <div class="control">
        <p class="dock-question">
          <Sentence text={question.text} parts={question.parts} />
        </p>
        {(question.type || question.offers.length > 0) && (
          <Answer question={question} send={send} earlier={given.answer} />
        )}
      </div>
      {given.answer === null && <Forgotten table={{ ...table, view: { ...table.view, state: line.state }, send }} />}
    </>
  );
}

export function FixSheet({ table, close, move }: SheetProps & { move: MoveView }) {
  const { number } = move;
  const t = messages.use();
  const { attempt, refusal } = useAttempt(table.send);
  return (
    <Sheet title={t.mendLine(number)} onClose={close}>
      <p class="quiet small">
        <Given move={move} />
      </p>
      <Asked ask={() => table.game.ask("earlier_line", { number })}>
        {(line) => <Mending table={table} number={number} line={line} />}
      </Asked>
      <Button kind="plain" icon={backIcon} onClick={() => attempt({ back: number })}>
        {t.goBack(table.view.lines + 1 - number)}
      </Button>
      {refusal}
    </Sheet>
  );
}
