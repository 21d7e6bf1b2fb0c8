import { useRef, useState } from "preact/hooks";
import { OnStep, ValueEditor } from "../../../controls";
import type { Json } from "../../../engine/bridge";
import { Button, Sheet } from "../../../ui";
import { Amounts } from "../Effects";
import { messages } from "../messages";
import { useAttempt } from "../Refusal";
import { GridStrip, Piece } from "../State";
import { capitalised, type Table } from "../table";
import type { SheetProps } from "./Asked";
import { correctionsFor, noteEdit, type Steps } from "./corrections";

/** What the picture shows comes first. A grid's marker is drawn as the grid. */
export function AllState({ table, withGrids }: { table: Table; withGrids?: boolean }) {
  const t = messages.use();
  const { state, grids } = table.view;
  const pieces = state
    .filter(({ name, correctable }) => (withGrids || correctable) && !grids.some((grid) => grid.name === name))
    .sort((one, other) => Number(other.in_picture) - Number(one.in_picture));
  return (
    <>
      {(table.view.question || !withGrids) && <p class="quiet small">{t.tapToCorrect}</p>}
      <div class="pieces roomy">
        {pieces.map((piece) => (
          <Piece key={piece.name} table={table} piece={piece} />
        ))}
        {withGrids && grids.map((grid) => <GridStrip key={grid.name} table={table} grid={grid} />)}
      </div>
    </>
  );
}

export function CorrectSheet({ table, close, name }: SheetProps & { name: string }) {
  const t = messages.use();
  const piece = table.view.state.find((each) => each.name === name);
  const [value, setValue] = useState(piece?.value ?? null);
  const [isWhole, setIsWhole] = useState(true);
  const { attempt, refusal } = useAttempt(table.send);
  const edits = useRef({ steps: new Map() as Steps, isStep: false }).current;
  if (!piece) return null;
  const onStep = () => {
    edits.isStep = true;
  };
  const change = (next: Json) => {
    noteEdit(edits.steps, correctionsFor([name], piece.type, value, next), edits.isStep);
    edits.isStep = false;
    setValue(next);
  };
  const corrections = correctionsFor([name], piece.type, piece.value, value, edits.steps, piece.keeps_sorted);
  const footer = (
    <Button
      kind="primary"
      large
      disabled={!isWhole || corrections.length === 0}
      onClick={() => attempt({ corrections })}
    >
      {t.correct}
    </Button>
  );
  return (
    <Sheet title={capitalised(piece.caption)} onClose={close} footer={footer}>
      {piece.has_effects && (
        <>
          <Amounts piece={piece} attempt={attempt} />
          <h3>{t.orTotal}</h3>
        </>
      )}
      <OnStep.Provider value={onStep}>
        <ValueEditor type={piece.type} value={value} onChange={change} onWhole={setIsWhole} label={piece.caption} />
      </OnStep.Provider>
      {refusal}
    </Sheet>
  );
}
