import filesIcon from "icon:folder";
import shareIcon from "icon:share";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { SpanView } from "../../../engine/bridge";
import { useLibrary } from "../../../library/library";
import { keyOf } from "../../../library/things";
import { ShareSheet } from "../../../sharing/ShareSheet";
import { address, editorAddress, type Route } from "../../../shell/address";
import { Waiting } from "../../../shell/ErrorNotice";
import { reportError } from "../../../shell/error-text";
import { go } from "../../../shell/router";
import { useStore } from "../../../shell/store";
import { Button, classes, IconButton, notify, Progress, Sheet, TopBar } from "../../../ui";
import { useRoom } from "../../game/layout";
import { Examples, examplesOf } from "./Examples";
import { ChooseFile, Files, NewAutoma, NO_GAME } from "./Files";
import { messages } from "./messages";
import { TextPane } from "./TextPane";
import { Trial, TrialGame } from "./Trial";
import { Workspace } from "./workspace";
import "./text.css";

const TABS = ["text", "trial", "examples"] as const;
const WIDE_REM = 56;

/** `#/workshop/GAME/text?file=NAME&line=N`. Without a file it offers the game's, and `-` as the game starts a new one. */
export default function TextScreen({ path: [game = NO_GAME], query }: Route) {
  const file = query.get("file");
  if (file) return <Editing game={game} file={file} query={query} />;
  return game === NO_GAME ? <NewAutoma /> : <ChooseFile game={game} />;
}

function Editing({ game, file, query }: { game: string; file: string; query: URLSearchParams }) {
  const t = messages.use();
  const workspace = useMemo(() => new Workspace(), []);
  const { opened, review, soundAt, error } = useStore(workspace.state);
  const thing = useLibrary()?.get(keyOf(file));
  const isWide = useRoom(WIDE_REM).wide;
  const [tab, setTab] = useState<(typeof TABS)[number]>("text");
  const [sheet, setSheet] = useState<"files" | "share">();
  const [cursor, setCursor] = useState<{ file: string; line: number; column: number }>();
  const side = tab === "examples" ? tab : "trial";
  const main = review?.main;
  const ownMain = main !== undefined && thing && main in thing.files ? main : undefined;

  useEffect(() => void workspace.open(file), [file]);
  useEffect(() => void workspace.follow(), [thing]);
  useEffect(() => {
    const number = (key: string) => Math.max(1, Number.parseInt(query.get(key) ?? "", 10) || 1);
    setCursor(query.has("line") ? { file, line: number("line"), column: number("column") } : undefined);
    setSheet(undefined);
    if (!isWide) setTab("text");
  }, [query]);

  // Each keeps its place, so that a look at another file's declaration loses nothing.
  const trials = useMemo(() => new Map<string, TrialGame>(), []);
  const trialOf = (rules: string) => {
    const trial = trials.get(rules) ?? new TrialGame(rules);
    trials.set(rules, trial);
    return trial;
  };
  const jump = ({ file: target, line, column }: Pick<SpanView, "file" | "line" | "column">) => {
    if (!isWide) setTab("text");
    if (target === file) setCursor({ file, line, column });
    else go(`${editorAddress(game, target, line)}&column=${column}`);
  };
  const keepExample = async (trial: TrialGame) => {
    const target = examplesOf(main ?? file);
    const old = await workspace.textOf(target);
    const { text, line } = await trial.ask("trial_as_example", { text: old, title: t.trial });
    workspace.write(target, text);
    notify({ text: t.exampleKept, action: { label: t.show, run: () => go(editorAddress(game, target, line)) } });
  };

  const actions = (
    <>
      {ownMain && <IconButton icon={shareIcon} label={t.share} onClick={() => setSheet("share")} />}
      <IconButton icon={filesIcon} label={t.files} onClick={() => setSheet("files")} />
    </>
  );
  return (
    <div class={classes("text-screen", isWide && "side-by-side")}>
      <TopBar title={file.replace(/^.*\//, "")} back={address(["workshop", game, "text"])} actions={actions} />
      <main>
        <div class="text-tabs">
          {TABS.slice(isWide ? 1 : 0).map((each) => (
            <button key={each} type="button" aria-pressed={each === (isWide ? side : tab)} onClick={() => setTab(each)}>
              {t[each]}
            </button>
          ))}
        </div>
        <div class="text-pane" hidden={!isWide && tab !== "text"}>
          {opened?.file === file ? (
            <TextPane
              key={file}
              workspace={workspace}
              opened={opened}
              cursor={cursor?.file === file ? cursor : undefined}
              onJump={jump}
            />
          ) : (
            <div class="text-padded">
              <Waiting error={error} />
            </div>
          )}
        </div>
        <div class="text-side" hidden={side !== "trial" || (!isWide && tab === "text")}>
          {main ? (
            <Trial
              key={main}
              trial={trialOf(main)}
              soundAt={soundAt}
              behind={!review?.playable}
              shown={side === "trial" && (isWide || tab === "trial")}
              onKeep={ownMain ? (trial) => void keepExample(trial).catch(reportError) : undefined}
            />
          ) : (
            <div class="text-padded">{error === undefined && <Progress label={t.trial} />}</div>
          )}
        </div>
        {main && tab === "examples" && (
          <div class="text-side">
            <Examples key={main} workspace={workspace} main={main} file={file} onJump={jump} />
          </div>
        )}
      </main>
      {sheet === "files" && (
        <Sheet title={t.files} onClose={() => setSheet(undefined)}>
          <Files game={game} open={file} main={ownMain} />
          {main && workspace.canRemove(file) && (
            <Button
              kind="danger"
              onClick={() =>
                workspace.remove(file).then(() => go(editorAddress(game, main), { replace: true }), reportError)
              }
            >
              {t.remove(file.replace(/^.*\//, ""))}
            </Button>
          )}
        </Sheet>
      )}
      {sheet === "share" && thing && <ShareSheet thing={thing} onClose={() => setSheet(undefined)} />}
    </div>
  );
}
