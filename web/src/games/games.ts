import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { type Arguments, call, sharePassed } from "../engine/engine";
import { useLanguage } from "../i18n/i18n";
import { useStore } from "../shell/store";
import { useAsked } from "../shell/use-asked";
import { randomId } from "../storage/bytes";
import { unreadable } from "../storage/database";
import { eraseGame, type GameSummary, gamesVersion, listGames, readGame, writeSummary } from "../storage/games";
import { preferences } from "../storage/preferences";
import { keepLanguage, languageOf } from "./language";
import { downloadSave, type GameState, reportSaved, Session } from "./session";

const KEPT_OPEN = 3;
const sessions = new Map<string, Session>();

/** The last few games stay open in the engine, so that coming back from the rules costs no replay. */
function sessionOf(id: string): Session {
  const session = sessions.get(id) ?? new Session(id);
  sessions.delete(id);
  sessions.set(id, session);
  for (const older of [...sessions.values()].slice(0, -KEPT_OPEN)) older.close();
  return session;
}

/** Starts and stores a game, and gives its id. Rejects with `Faults` or `EngineFailure`. */
export async function startGame(choice: Arguments<"start">): Promise<string> {
  const session = sessionOf(randomId());
  await session.begin(choice);
  keepLanguage(session.id, choice.lang);
  void sharePassed(call);
  return session.id;
}

/** Hands the user the terminal's save file. It needs no engine. */
export async function exportGame(id: string): Promise<void> {
  const session = sessions.get(id);
  const stored = session?.state.value.unsaved ? undefined : await readGame(id).catch(() => undefined);
  const save = stored?.save ?? session?.save;
  if (save) downloadSave(stored?.summary.game ?? session?.state.value.view?.game ?? "automa", save);
}

export async function deleteGame(id: string): Promise<void> {
  await eraseGame(id);
  const session = sessions.get(id);
  sessions.delete(id);
  session?.close();
  if (session) reportSaved(session);
}

/** Games that were stored without the player's own score get it from their saves. */
export async function addResults(games: GameSummary[], lang: string): Promise<void> {
  for (const { id } of games.filter((game) => game.ending && !game.ending.result && !game.resultSought)) {
    try {
      const { summary, save } = (await readGame(id)) ?? {};
      if (!summary?.ending || !save) continue;
      const { ending } = await call("sum_up", { save, lang });
      await writeSummary({ ...summary, ending, resultSought: true });
    } catch {} // The record stands without it, and opening the game says what is wrong.
  }
}

export const unsavedGames = () => [...sessions.values()].filter((session) => session.state.value.unsaved);

/** The stored games, the last played first. Undefined until they can be read. */
export function useGames(): GameSummary[] | undefined {
  const [version, isReadable] = [useStore(gamesVersion), !useStore(unreadable)];
  return useAsked(isReadable ? String(version) : null, listGames).result;
}

export type Game = GameState & Pick<Session, "id" | "act" | "ask" | "reopen" | "takeOver">;

/** Holds a game for this tab while the caller is on screen. It keeps the screen lit and follows the app's language. */
export function useGame(id: string): Game {
  const session = useMemo(() => sessionOf(id), [id]);
  const state = useStore(session.state);
  useWakeLock(state.view !== undefined && !state.view.ending && !state.elsewhere);

  useLayoutEffect(() => {
    session.takeOver();
    // WebKit takes the lock from a page that it keeps for the Back button, as another tab would.
    const listening = new AbortController();
    addEventListener("pagehide", () => session.leave(), listening);
    addEventListener("pageshow", ({ persisted }) => persisted && session.takeOver(), listening);
    return () => {
      listening.abort();
      session.leave();
    };
  }, [session]);

  useLanguage();
  useStore(preferences);
  useEffect(() => session.followLanguage(), [session, languageOf(id), state.waiting]);

  const { act, ask, reopen, takeOver } = session;
  return { ...state, id, act, ask, reopen, takeOver };
}

/** Keeps the screen lit. Browsers drop the lock when the page is hidden, and Safari grants it only after a tap. */
function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const hold = () => {
      held = held.then((lock) =>
        lock && !lock.released ? lock : navigator.wakeLock.request("screen").catch(() => undefined),
      );
    };
    const occasions = ["visibilitychange", "click"];
    hold();
    for (const occasion of occasions) document.addEventListener(occasion, hold);
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, hold);
      void held.then((lock) => lock?.release());
    };
  }, [wanted]);
}
