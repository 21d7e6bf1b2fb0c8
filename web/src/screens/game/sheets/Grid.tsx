import pin from "icon:map-pin";
import type { ComponentChildren } from "preact";
import { Emblem } from "../../../controls";
import type { GridView, ScenarioView } from "../../../engine/bridge";
import { classes, Icon, Sheet } from "../../../ui";
import { messages } from "../messages";
import { useAttempt } from "../Refusal";
import { capitalised } from "../table";
import type { SheetOf } from "./Asked";

interface ScenarioProps {
  grid: GridView;
  scenario: ScenarioView;
  lit: string[];
  /** Without it, the scenario is only a picture, and has no marker. */
  onPlace?: ((place: string) => void) | undefined;
}

export function Scenario({ grid, scenario, lit, onPlace }: ScenarioProps) {
  const t = messages.use();
  const cell = (place: string | undefined, isMarked: boolean, content: ComponentChildren) => {
    if (!onPlace || !place) return <span class="grid-cell">{content}</span>;
    return (
      <button type="button" class="grid-cell" aria-current={isMarked} onClick={() => isMarked || onPlace(place)}>
        {isMarked && <Icon path={pin} />}
        {content}
        {isMarked && <span class="visually-hidden">{t.marker}</span>}
      </button>
    );
  };
  const head = (
    <>
      <span class="grid-number">{scenario.number}</span> {capitalised(scenario.label)}
    </>
  );
  return (
    <div class="scenario listed">
      <h3>{cell(scenario.place, grid.scenario === scenario.number && grid.row === null, head)}</h3>
      {scenario.rows.map((row) => (
        <div key={row.rule} class={classes("grid-row row close small", lit.includes(row.rule) && "lit")}>
          <p class="grid-condition quiet" title={row.condition}>
            {capitalised(row.label)}
            {lit.includes(row.rule) && <b> · {t.decided}</b>}
          </p>
          {row.actions.map((action, at) =>
            cell(
              row.places[at],
              grid.row === row.rule && grid.step === at,
              <>
                <Emblem look={row.looks[at]} />
                {action}
              </>,
            ),
          )}
          <span class="grid-then">{t.goTo(row.then)}</span>
        </div>
      ))}
    </div>
  );
}

const showMarker = (element: HTMLElement | null) => {
  const wanted = element?.querySelector(".lit") ?? element?.querySelector("[aria-current=true]");
  // The sheet is opened after its content is laid in.
  requestAnimationFrame(() => wanted?.scrollIntoView({ block: "center" }));
};

export function GridSheet({ table, close, name, lit = [] }: SheetOf<"grid">) {
  const t = messages.use();
  const { attempt, refusal } = useAttempt(table.send);
  const grid = table.view.grids.find((each) => each.name === name);
  if (!grid) return null;
  const move = (value: string) => void attempt({ corrections: [{ path: [name], sign: "=", value }] });
  const onPlace = table.view.question ? move : undefined;
  return (
    <Sheet
      title={capitalised(grid.label)}
      onClose={close}
      footer={onPlace && (refusal || <p class="quiet small">{t.tapToMove}</p>)}
    >
      <div class="stack" ref={showMarker}>
        {grid.scenarios.map((scenario) => (
          <Scenario key={scenario.number} grid={grid} scenario={scenario} lit={lit} onPlace={onPlace} />
        ))}
      </div>
    </Sheet>
  );
}
