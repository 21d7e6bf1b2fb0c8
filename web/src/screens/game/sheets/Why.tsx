import book from "icon:book";
import pencil from "icon:pencil";
import { RulesetImage, Sentence } from "../../../controls";
import type { EventView, StepView, WhyView } from "../../../engine/bridge";
import { useLibrary } from "../../../library/library";
import { houseRulesOf, idOf } from "../../../library/things";
import { Button, Icon, Sheet } from "../../../ui";
import { messages } from "../messages";
import { formAddress, rulesAddress, type Table } from "../table";
import { Asked, type SheetOf } from "./Asked";
import { Scenario } from "./Grid";

function Steps({ steps }: { steps: StepView[] }) {
  if (steps.length === 0) return null;
  return (
    <ol class="plain-list why-steps stack tight small">
      {steps.map((step, at) => (
        <li key={at}>
          <p>
            <Sentence text={step.text} parts={step.parts} />
          </p>
          <Steps steps={step.steps} />
        </li>
      ))}
    </ol>
  );
}

function Reasons({ table, why, of }: { table: Table; why: WhyView; of: EventView | undefined }) {
  const t = messages.use();
  const own = houseRulesOf(useLibrary(), table.view.game).map(({ key }) => idOf(key));
  const lit = [...why.rules, ...(of?.rule ? [of.rule] : [])];
  return (
    <>
      <ul class="plain-list why-reasons stack tight">
        {why.reasons.map(({ text, parts, rule }, at) => (
          <li key={at}>
            <p>
              <Sentence text={text} parts={parts} />
            </p>
            {rule && rule !== why.reasons[at - 1]?.rule && (
              <a class="aside-link" href={formAddress(table, own, rule)} title={t.changeRule} aria-label={t.changeRule}>
                <Icon path={pencil} />
              </a>
            )}
          </li>
        ))}
      </ul>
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
        <details>
          <summary>{t.everyStep}</summary>
          <Steps steps={why.steps} />
        </details>
      )}
    </>
  );
}

export function WhySheet({ table, close, event }: SheetOf<"why">) {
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

export function HelpSheet({ close, help: { text, points, image } }: SheetOf<"help">) {
  const t = messages.use();
  return (
    <Sheet title={t.help} onClose={close}>
      {text && <p>{text}</p>}
      {points.length > 0 && (
        <ol class="help-points stack tight">
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ol>
      )}
      {image && <RulesetImage name={image} class="help-image" />}
    </Sheet>
  );
}
