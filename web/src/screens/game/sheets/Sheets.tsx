import { Sheet } from "../../../ui";
import { Appearance } from "../../settings/Appearance";
import { messages } from "../messages";
import type { Opened } from "../table";
import type { SheetProps } from "./Asked";
import { CommandSheet, CommandsSheet } from "./Commands";
import { AllState, CorrectSheet } from "./Correct";
import { GridSheet } from "./Grid";
import { FixSheet, LogSheet } from "./History";
import { MenuSheet, ScoreSheet } from "./Menu";
import { HelpSheet, WhySheet } from "./Why";
import "./sheets.css";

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
      return <CommandSheet {...props} name={opened.name} />;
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
