import undoIcon from "icon:arrow-back-up";
import redoIcon from "icon:arrow-forward-up";
import book from "icon:book";
import download from "icon:download";
import history from "icon:history";
import stateIcon from "icon:layout-grid";
import palette from "icon:palette";
import trophy from "icon:trophy";
import { exportGame } from "../../../games/games";
import { Icon, Sheet } from "../../../ui";
import { ScoreTable } from "../../end/Ending";
import { Appearance } from "../../settings/Appearance";
import { messages } from "../messages";
import { useAttempt } from "../Refusal";
import { type Opened, rulesAddress } from "../table";
import { Asked, type SheetProps } from "./Asked";
import { CommandSheet, CommandsSheet, PieceSheet } from "./Commands";
import { AllState, CorrectSheet } from "./Correct";
import { GridSheet } from "./Grid";
import { FixSheet, LogSheet } from "./History";
import { HelpSheet, WhySheet } from "./Why";
import "./sheets.css";

function MenuSheet({ table, close }: SheetProps) {
  const t = messages.use();
  const { view, game, open } = table;
  const { attempt, refusal } = useAttempt(table.send);
  const item = (icon: string, label: string, run: () => void, about?: string) => (
    <button type="button" class="menu-item beside" onClick={run}>
      <Icon path={icon} />
      <span>
        <b>{label}</b> {about && <span class="quiet small">{about}</span>}
      </span>
    </button>
  );
  return (
    <Sheet title={view.title} onClose={close}>
      {refusal}
      <div class="listed">
        {view.undo !== null && item(undoIcon, t.undo, () => attempt({ undo: 1 }), view.undo)}
        {view.redo !== null && item(redoIcon, t.redo, () => attempt({ redo: 1 }), view.redo)}
        {item(history, t.log, () => open({ sheet: "log" }))}
        {item(trophy, t.score, () => open({ sheet: "score" }))}
        {item(stateIcon, t.allState, () => open({ sheet: "state" }))}
        <a class="menu-item beside" href={rulesAddress(table)}>
          <Icon path={book} />
          <b>{t.rules}</b>
        </a>
        {item(palette, t.appearance, () => open({ sheet: "appearance" }))}
        {item(download, t.export, () => exportGame(game.id))}
      </div>
      <p class="quiet small">{[...view.in_force, `${t.seed(view.seed)}.`].join(" ")}</p>
    </Sheet>
  );
}

function ScoreSheet({ table, close }: SheetProps) {
  const t = messages.use();
  return (
    <Sheet title={t.score} onClose={close}>
      <Asked ask={() => table.game.ask("score", {})}>
        {(scores) => (
          <>
            {scores.length === 0 && <p>{t.noScore}</p>}
            {scores.map(({ side, ...score }) => (
              <ScoreTable key={side} {...score} />
            ))}
          </>
        )}
      </Asked>
    </Sheet>
  );
}

function One({ opened, ...props }: SheetProps & { opened: Opened }) {
  const t = messages.use();
  switch (opened.sheet) {
    case "menu":
      return <MenuSheet {...props} />;
    case "log":
      return <LogSheet {...props} />;
    case "score":
      return <ScoreSheet {...props} />;
    case "state":
      return (
        <Sheet title={t.allState} onClose={props.close}>
          <AllState table={props.table} withGrids />
        </Sheet>
      );
    case "commands":
      return <CommandsSheet {...props} />;
    case "why":
      return <WhySheet {...props} event={opened.event} />;
    case "help":
      return <HelpSheet {...props} help={opened.help} />;
    case "correct":
      return <CorrectSheet {...props} name={opened.name} />;
    case "command":
      return <CommandSheet {...props} name={opened.name} given={opened.given ?? {}} />;
    case "piece":
      return <PieceSheet {...props} name={opened.name} place={opened.place} />;
    case "grid":
      return <GridSheet {...props} name={opened.name} lit={opened.lit ?? []} />;
    case "fix":
      return <FixSheet {...props} move={opened.move} />;
    case "appearance":
      return (
        <Sheet title={t.appearance} onClose={props.close}>
          <Appearance />
        </Sheet>
      );
  }
}

/** The open sheets, each above the one that it was opened from. */
export function Sheets({ opened, ...props }: SheetProps & { opened: Opened[] }) {
  return (
    <>
      {opened.map((each, at) => (
        <One key={`${at} ${each.sheet}`} opened={each} {...props} />
      ))}
    </>
  );
}
