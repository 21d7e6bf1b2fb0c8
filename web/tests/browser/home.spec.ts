import type { Page } from "@playwright/test";
import { expect, question, test, withoutTapGuard } from "./app";
import { DUEL, downloaded, ENGINE, inspect, pick, RICH } from "./picking";

test.setTimeout(400_000);
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const start = (page: Page) => button(page, "Start the game").click();

async function lastSave(page: Page): Promise<string> {
  await page.goto("#/");
  await page.locator(".home-last").getByRole("button").click();
  return (await downloaded(page, "Export the game")).content.toString();
}

test("the set-up draws without the engine, keeps an early tap and remembers", async ({ page, site }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  site.change = async (name, content) => (name.includes(".wasm") ? released.then(() => content) : content);
  await page.goto("#/");
  await withoutTapGuard(page);
  await expect(page.getByRole("heading", { name: "Bruges" })).toBeVisible();
  await inspect(page, "home-first");
  await page.getByRole("heading", { name: "Bruges" }).click();
  await page.getByRole("radio", { name: "hard" }).check();
  await page.getByRole("checkbox", { name: /^By the sheet/ }).check();
  await expect(page.getByText("Final points for each house: 3")).toBeVisible();
  await inspect(page, "set-up");
  await start(page);
  await expect(button(page, "Starting…")).toBeVisible();
  expect(await page.evaluate(() => performance.getEntriesByName("engine-ready"))).toEqual([]);
  release();
  await question(page);

  await page.goBack();
  await expect(page.getByRole("link", { name: /Bruges.*hard · By the sheet.*Go on/ })).toBeVisible();
  await page.goto("#/new/bruges");
  await expect(page.getByRole("radio", { name: "hard" })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: /^By the sheet/ })).toBeChecked();
  await page.getByText("More settings").click();
  await page
    .getByRole("group", { name: /^It builds no house/ })
    .getByRole("button", { name: /^no$/i })
    .first()
    .click();
  await expect(page.getByText("1 changed")).toBeVisible();
  await inspect(page, "set-up-more");
  await start(page);
  await question(page);
  expect(await lastSave(page)).toContain('"reserve_workers":false');

  await page.goto("#/new/bruges?seed=3&level=easy&start");
  await question(page);
  const save = await lastSave(page);
  expect(save).toMatch(/"seed":3,/);
  expect(save).not.toContain('"reserve_workers":false');
  await expect(page.getByRole("link", { name: /easy.*Go on/ })).not.toContainText("sheet");

  await page.goto("#/new/bruges?level=brutal&start");
  await expect(page.getByRole("alert")).toContainText("no level called “brutal”", ENGINE);
  await page.goto("#/new/bruges?seed=abc&start");
  await expect(page.getByText("“abc” is no whole number")).toBeVisible();
  await page.goto("#/new/chess");
  await expect(page.getByRole("alert")).toContainText("no game called “chess”", ENGINE);
  await inspect(page, "set-up-unknown");
  await page.goto("#/new/libertalia?variant=program-deck");
  await expect(page.getByText("Stand-in data")).toBeVisible(ENGINE);
  await inspect(page, "set-up-stand-in");

  await page.goto("#/");
  await pick(page, "rich.yaml", RICH);
  await pick(page, "poor.yaml", RICH.replace("id: rich", "id: poor").replace("9", "1"));
  await page.goto("#/new/bruges?variant=rich&variant=poor");
  await expect(page.getByRole("alert")).toHaveText(
    "“rich” and “poor” change the same rule. Untick one of them.",
    ENGINE,
  );
  await inspect(page, "set-up-clash");
  await page.getByRole("checkbox", { name: /^poor/ }).uncheck();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("the end, the record, and deleting with a way back", async ({ page }) => {
  await page.goto("#/");
  await withoutTapGuard(page);
  await (await pick(page, "duel.yaml", DUEL)).getByRole("link", { name: "Play with it" }).click();
  await page.getByRole("radio", { name: "fierce" }).check(ENGINE);
  await start(page);
  for (const answer of [/^yes/i, /^no$/i, /^yes/i]) {
    await expect(page.locator("[data-question=beaten][aria-busy=false]")).toBeVisible(ENGINE);
    await page.locator("[data-question]").getByRole("button", { name: answer }).click();
    await expect(page.locator(".ending")).toContainText("Put the swords away.");
    await expect(page.locator(".ending").getByRole("row")).toHaveText([/turning up\s*5/, /style\s*10/, /Total\s*15/]);
    await inspect(page, "ending");
    await button(page, "Play again").click();
  }
  await expect(page.locator("[data-question=beaten]")).toBeVisible(ENGINE);
  await page.goto("#/");
  const record = page.locator(".home-record");
  await expect(record).toHaveText(/fierce\s*3 games · the Automa typically scores 15\s*Wins: you 2 automa 1/i);
  await inspect(page, "home-played");

  await page
    .locator("li", { hasText: /automa.*15/i })
    .last()
    .getByRole("button")
    .click();
  await inspect(page, "home-game-menu");
  await button(page, "Delete the game").click();
  await expect(record).toContainText("2 games");
  await button(page, "Undo").click();
  await expect(record).toContainText("3 games");
  await page.reload();
  await page.getByRole("link", { name: /Go on/ }).click();
  expect(await question(page)).toBe("beaten");
});

test("a run of wins brings the next level, and the record has the player's own scores", async ({ page }) => {
  const scored = DUEL.replace("  style: 10", "  style: 10\n  yours: {is: 20, side: you}");
  await page.goto("#/");
  await withoutTapGuard(page);
  await (await pick(page, "duel.yaml", scored)).getByRole("link", { name: "Play with it" }).click();
  await page.getByRole("radio", { name: "mild" }).check(ENGINE);
  await start(page);
  for (const game of [1, 2, 3]) {
    await page.locator("[data-question=beaten][aria-busy=false]").getByRole("button", { name: /^yes/i }).click(ENGINE);
    await expect(page.locator(".ending-banner")).toContainText("20 to 11: you are ahead by 9.");
    if (game < 3) await button(page, "Play again").click();
  }
  await expect(page.getByText("You have won 3 games in a row")).toBeVisible(ENGINE);
  await inspect(page, "ending-run");
  await page.goto("#/");
  await expect(page.locator(".home-record")).toContainText("Your scores: 20, 20, 20 · best 20");
  await inspect(page, "home-run");
  await page.getByRole("link", { name: "Try “fierce”" }).click();
  await expect(page.getByRole("radio", { name: "fierce" })).toBeChecked(ENGINE);
});

test("the first way to play is suggested, and none is a house rule", async ({ page }) => {
  await page.goto("#/new/libertalia");
  const ways = page.getByRole("group", { name: "Way to play" }).getByRole("radio");
  await expect(ways.first()).toBeChecked();
  await expect(page.getByRole("group", { name: "House rules" }).getByRole("checkbox")).toHaveCount(2);
  await ways.nth(1).check();
  await page.reload();
  await expect(ways.nth(1)).toBeChecked();
});

test.describe("at 320 pixels, in German, in the dark and with text twice as large", () => {
  test.use({ locale: "de-DE", colorScheme: "dark", viewport: { width: 320, height: 640 } });

  test("every screen is whole", async ({ page }) => {
    await page.goto("#/");
    await withoutTapGuard(page);
    await page.addStyleTag({ content: ":root { font-size: 200% }" });
    await pick(page, "duel.yaml", DUEL);
    await page.goto("#/new/duel?start");
    await question(page);
    await page.locator("[data-question]").getByRole("button", { name: /^ja/i }).click();
    await expect(page.locator(".ending")).toBeVisible();
    await inspect(page, "large-ending");
    await page.goto("#/new/libertalia?variant=program-deck");
    await expect(page.getByText("Ersatzdaten")).toBeVisible(ENGINE);
    await page.getByText("Weitere Einstellungen").click();
    await inspect(page, "large-set-up");
    await button(page, "Partie starten").click();
    await question(page);
    await page.goto("#/");
    await pick(page, "rich.yaml", RICH);
    await inspect(page, "large-home");
    await button(page, "Mehr zu rich").click(ENGINE);
    await button(page, "Teilen").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue(ENGINE);
    await inspect(page, "large-share");
    await page.goto(link);
    await expect(page.getByText("Was sie ändert")).toBeVisible(ENGINE);
    await inspect(page, "large-link");
    await page.goto(link.slice(0, -9));
    await expect(page.getByRole("alert")).toContainText("unvollständig oder beschädigt", ENGINE);
  });
});
