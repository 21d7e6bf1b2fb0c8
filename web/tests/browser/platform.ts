import type { Page } from "@playwright/test";
import { callEngine, question, typeLine } from "./app";

export const WIDE = { width: 1280, height: 800 };
export const NEW_GAME = "#/new/bruges?seed=3&lang=en&start";

/** The first lines of that game. Each is accepted. */
export const LINES = ["", "24344", "b12o n6w y9l n3w y12l", "", ""];

export async function play(page: Page, lines: string[]): Promise<string> {
  let waiting = await question(page);
  for (const line of lines) waiting = await typeLine(page, line);
  return waiting;
}

/** A game's save, or else the only one's, read from IndexedDB without the app's help. */
export function storedSave(page: Page, id?: string): Promise<string> {
  return page.evaluate(async (id) => {
    const keys = id === undefined ? null : IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
    const outcome = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await outcome(indexedDB.open("automa"));
    const pieces = await outcome(database.transaction("saves").objectStore("saves").getAll(keys));
    database.close();
    return new Blob(pieces).text();
  }, id);
}

/** How many lines the engine finds in a save. */
export async function linesIn(page: Page, save: string): Promise<number> {
  return (await callEngine(page, "open", { save })).view.lines;
}

export const storedLines = async (page: Page) => linesIn(page, await storedSave(page));

export async function storedOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, {
    timeout: 120_000,
    polling: 100,
  });
}
