import { expect, question, test } from "./app";
import { LINES, NEW_GAME, play, storedLines, WIDE } from "./platform";

test.use({ viewport: WIDE, reducedMotion: "no-preference" });

test("a double tap answers once, Back closes a sheet before it leaves, and the screen is kept lit", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const note = (what: string) => document.documentElement.setAttribute(`data-${what}`, "");
    navigator.storage.persist = async () => note("persisted") ?? true;
    navigator.wakeLock.request = async () => {
      note("lit");
      return { release: async () => note("released") } as WakeLockSentinel;
    };
  });
  await page.goto("#/settings");
  await page.goto(NEW_GAME);
  await play(page, LINES.slice(0, 3));
  const game = page.url();
  await expect(page.locator("html[data-lit][data-persisted]:not([data-released])")).toBeAttached();

  await test.step("the second tap comes after the reply, with the clock held so that it is still the same moment", async () => {
    const box = await page.locator("[data-question] .button.primary").first().boundingBox();
    if (!box) throw new Error("There is no main button.");
    const tap = async () => {
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await question(page);
      return storedLines(page);
    };
    await page.clock.pauseAt(Date.now() + 60_000);
    expect([await tap(), await tap()]).toEqual([4, 4]);
    await page.clock.runFor(400);
    expect(await tap()).toBe(5);
    await page.clock.resume();
  });

  const menu = page.getByRole("button", { name: "Menu" });
  const sheet = page.getByRole("dialog");
  await menu.click();
  await expect(sheet).toBeVisible();
  await page.goBack();
  await expect(sheet).toHaveCount(0);
  await expect(menu).toBeFocused();
  expect(page.url()).toBe(game);

  await menu.click();
  await page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL(/#\/settings$/);
  await expect(page.locator("html[data-released]")).toBeAttached();
});
