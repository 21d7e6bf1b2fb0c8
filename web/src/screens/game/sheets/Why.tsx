import book from "icon:book";
import { RulesetImage, Sentence, Value } from "../../../controls";
import type { EventView, HelpView, StepView, WhyView } from "../../../engine/bridge";
import { Button, Sheet } from "../../../ui";
import { Events } from "../Events";
import { messages } from "../messages";
import { capitalised, rulesAddress, type Table } from "../table";
import { Asked, type SheetProps } from "./Asked";
import { Scenario } from "./Grid";

function Step({ step: { text, result, values, after, source, steps } }: { step: StepView }) {
  return (
    <li>
      <p class={result ? "step-holds" : undefined}>{text}</p>
      {values.length > 0 && (
        <p class="quiet">
          {values.map(([name, value]) => (
            <span key={name} class="step-value">
              {name}: <Value view={value} inline bare />
            </span>
          ))}
        </p>
      )}
      {after?.parts && <Value view={after} inline />}
      {source?.remark && <p class="quiet">{capitalised(source.remark)}</p>}
      <Steps steps={steps} />
    </li>
  );
}

function Steps({ steps }: { steps: StepView[] }) {
  if (steps.length === 0) return null;
  return (
    <ol class="plain-list why-steps">
      {steps.map((step, at) => (
        <Step key={at} step={step} />
      ))}
    </ol>
  );
}

function Reasons({ table, why, of }: { table: Table; why: WhyView; of: EventView | undefined }) {
  const t = messages.use();
  const reasons = why.reasons.filter(({ text }) => text !== of?.text);
  const lit = [...why.rules, ...(of?.rule ? [of.rule] : [])];
  return (
    <>
      <div class="why-reasons">
        <Events events={reasons} />
        {reasons.length === 0 && why.steps.length === 0 && <p>{t.noReasons}</p>}
      </div>
      {table.view.grids.map((grid) => {
        const decided = grid.scenarios.filter(({ rows }) => rows.some(({ rule }) => lit.includes(rule)));
        return (
          decided.length > 0 && (
            <div key={grid.name} class="stack">
              {decided.map((scenario) => (
                <Scenario key={scenario.number} grid={grid} scenario={scenario} lit={lit} />
              ))}
              <Button onClick={() => table.open({ sheet: "grid", name: grid.name, lit })}>{t.wholeGrid}</Button>
            </div>
          )
        );
      })}
      <Button icon={book} href={rulesAddress(table, lit)}>
        {t.inRules}
      </Button>
      {why.steps.length > 0 && (
        <details open={reasons.length === 0}>
          <summary>{t.everyStep}</summary>
          <Steps steps={why.steps} />
        </details>
      )}
    </>
  );
}

export function WhySheet({ table, close, event }: SheetProps & { event: EventView | undefined }) {
  const t = messages.use();
  const [move = null, at = null] = event?.why ?? [];
  const subject = event ?? table.view.question;
  return (
    <Sheet title={t.why} onClose={close}>
      {subject && (
        <p class="why-subject">
          <Sentence text={subject.text} parts={subject.parts} />
        </p>
      )}
      <Asked ask={() => table.game.ask("why", { move, event: at })}>
        {(why) => <Reasons table={table} why={why} of={event} />}
      </Asked>
    </Sheet>
  );
}

export function HelpSheet({ close, help: { text, points, image } }: SheetProps & { help: HelpView }) {
  const t = messages.use();
  return (
    <Sheet title={t.help} onClose={close}>
      {text && <p>{text}</p>}
      {points.length > 0 && (
        <ol class="help-points">
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ol>
      )}
      {image && <RulesetImage name={image} class="help-image" />}
    </Sheet>
  );
}
