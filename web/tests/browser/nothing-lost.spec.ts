import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { engineReady, expect, question, test, typeLine } from "./app";
import { LINES, linesIn, NEW_GAME, play, storedLines, WIDE } from "./platform";

test.use({ viewport: WIDE });
const [FIRST = "", SECOND = "", THIRD = ""] = LINES;

async function exportedLines(page: Page): Promise<number> {
  const download = page.waitForEvent("download");
  await page.getByRole("alert").getByRole("button", { name: "Export the game" }).click();
  return linesIn(page, readFileSync(await (await download).path(), "utf8"));
}

test("a resumed game is drawn without the engine, and an early line is kept", async ({ page, site }) => {
  let letThrough = () => {};
  const heldBack = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await page.route("**/nothing", () => {}); // any route turns the browser's cache off
  await page.goto(NEW_GAME);
  const waiting = await play(page, [FIRST]);

  site.change = async (name, content) => (name.includes(".wasm") ? heldBack.then(() => content) : content);
  await page.reload();
  await expect(page.locator("[data-question]")).toHaveAttribute("data-question", waiting);
  await expect(page.locator("[data-question]")).toHaveAttribute("aria-busy", "true");
  await expect(page.getByRole("progressbar").first()).toHaveAttribute("aria-valuenow", /^[1-7]\d$/);
  await page.locator("input[name=line]").fill(SECOND);
  await page.keyboard.press("Enter");
  letThrough();
  await question(page);
  expect(await storedLines(page)).toBe(2);
});

test("a worker that dies without a word is replaced, and the line is played once", async ({ page }) => {
  await page.goto(NEW_GAME);
  await play(page, [FIRST]);
  const [worker] = page.workers();
  await worker?.evaluate(() => void setTimeout(() => close()));
  await play(page, [SECOND, THIRD]);
  expect(page.workers()).toHaveLength(1);
  expect(page.workers()).not.toContain(worker);
  expect(await storedLines(page)).toBe(3);
});

test("the newer of two tabs has the game, until the older takes it back", async ({ page, context }) => {
  await page.goto(NEW_GAME);
  await play(page, [FIRST]);
  const other = await context.newPage();
  await other.goto(page.url());
  await play(other, [SECOND]);
  await expect(page.locator("[data-question]")).toHaveCount(0);

  await page.getByRole("button", { name: "Play here" }).click();
  await play(page, [THIRD]);
  await expect(other.getByText("open in another tab")).toBeVisible();
  expect(await storedLines(page)).toBe(3);
});

test("plain http plays, says what it lacks, and keeps two tabs apart", async ({ page, context, site }) => {
  const home = site.url.replace("127.0.0.1", "home-network.test");
  await page.goto(home);
  await expect(page.getByText("will not work offline")).toBeVisible();
  expect(await page.evaluate(() => "locks" in navigator)).toBe(false);
  await page.goto(home + NEW_GAME);
  await play(page, [FIRST]);
  const other = await context.newPage();
  await other.goto(page.url());
  const ahead = await play(other, [SECOND, THIRD]);

  expect(await typeLine(page, "33343")).toBe(ahead);
  await expect(page.getByText("went on in another tab")).toBeVisible();
  expect(await storedLines(page)).toBe(3);
  await play(page, LINES.slice(3, 4));
  expect(await storedLines(page)).toBe(4);
});

test("full storage is said at once, the game can be exported, and it is stored once there is room", async ({
  page,
}) => {
  await page.goto(NEW_GAME);
  await play(page, [FIRST]);
  // Chromium trusts an earlier look at the quota for a while, so a smaller quota would not be felt in time.
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    addEventListener("room", () => Object.assign(IDBObjectStore.prototype, { put }));
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === "views") throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await play(page, [SECOND]);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await storedLines(page)).toBe(1);
  expect(await exportedLines(page)).toBe(2);

  await page.evaluate(() => dispatchEvent(new Event("room")));
  await play(page, [THIRD]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await storedLines(page)).toBe(3);
});

test("a browser that refuses all storage still plays and exports", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  await page.goto(NEW_GAME);
  await play(page, [FIRST, SECOND]);
  await expect(page.getByRole("alert")).toContainText("refuses to store");
  expect(await exportedLines(page)).toBe(2);
});

test("an engine that cannot be fetched says so, and can be tried again", async ({ page, site }) => {
  site.change = (name, content) => {
    if (name.includes(".wasm")) throw new Error("missing");
    return content;
  };
  await page.goto("#/settings");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.change = (_, content) => content;
  await page.getByRole("button", { name: "Try again" }).click();
  await engineReady(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
