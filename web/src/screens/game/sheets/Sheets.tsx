import redoIcon from "icon:arrow-forward-up";
import book from "icon:book";
import download from "icon:download";
import history from "icon:history";
import palette from "icon:palette";
import trophy from "icon:trophy";
import type { ComponentType } from "preact";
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
        {view.redo !== null && item(redoIcon, t.redo, () => attempt({ redo: 1 }), view.redo)}
        {item(history, t.log, () => open({ sheet: "log" }))}
        {item(trophy, t.score, () => open({ sheet: "score" }))}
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
        {(scores) => (scores.length ? scores.map((score) => <ScoreTable key={score.side} {...score} />) : t.noScore)}
      </Asked>
    </Sheet>
  );
}

function StateSheet({ table, close }: SheetProps) {
  return (
    <Sheet title={messages.use().allState} onClose={close}>
      <AllState table={table} withGrids />
    </Sheet>
  );
}

function AppearanceSheet({ close }: SheetProps) {
  return (
    <Sheet title={messages.use().appearance} onClose={close}>
      <Appearance />
    </Sheet>
  );
}

const SHEETS: { [Each in Opened as Each["sheet"]]: ComponentType<SheetProps & Each> } = {
  menu: MenuSheet,
  log: LogSheet,
  score: ScoreSheet,
  state: StateSheet,
  commands: CommandsSheet,
  why: WhySheet,
  help: HelpSheet,
  correct: CorrectSheet,
  command: CommandSheet,
  piece: PieceSheet,
  grid: GridSheet,
  fix: FixSheet,
  appearance: AppearanceSheet,
};

/** The open sheets, each above the one that it was opened from. */
export function Sheets({ opened, ...props }: SheetProps & { opened: Opened[] }) {
  return opened.map((each, at) => {
    const One = SHEETS[each.sheet] as ComponentType<SheetProps>;
    return <One key={`${at} ${each.sheet}`} {...each} {...props} />;
  });
}
