import { expect, expectAccessible, question, test } from "./app";

const ROW = "grids.turn.scenarios.workers.few";

test.use({ locale: "de-DE", viewport: { width: 320, height: 640 } });

test("the rules are drawn in words, lit, marked and whole on a small screen", async ({ page }) => {
  await page.goto(`#/rules/bruges?level=hard&variant=prose&set=worker_limit%3D3&lit=actions.workers&lit=${ROW}`);
  const row = page.locator(`[data-rule="${ROW}"]`);
  await expect(row).toContainText("Handlanger ist möglich", { timeout: 120_000 });
  await expect(page.locator('[data-rule="actions.workers"]')).toContainText("höchstens 3 freie Handlanger");
  await expect(row).toContainText("Geändert durch Nach dem Regeltext");
  await expect(row).toContainText("Hat diesen Zug entschieden");
  await expect(row).toBeInViewport();
  await expect(page.locator(".aid-lit")).toHaveCount(2);
  await expect(page.locator('[data-rule="score.houses"]')).toContainText("3 je Haus.");
  await expect(page.getByRole("link", { name: "Hausregel erstellen" })).toHaveAttribute("href", "#/workshop/bruges");

  const ruling = page.getByText("Gleiche Würfel liegen in der Reihenfolge der Farben.");
  await expect(ruling).toBeHidden();
  await page.getByText("Unsere Auslegungen").click();
  await expect(ruling).toBeVisible();
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await expectAccessible(page);

  await page.goto("#/rules/bruges?variant=none-such");
  await expect(page.locator("main")).toContainText("none-such");
  await expect(page.locator(".aid")).toHaveCount(0);

  // A game in progress has its own rules, whatever the address says.
  await page.goto("#/new/bruges?seed=3&level=easy&start");
  await question(page);
  const id = page.url().split("/").at(-1);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`#/rules/bruges?level=hard&played=${id}`);
  await expect(page.locator('[data-rule="score.houses"]')).toContainText("1 je Haus.");
  await expectAccessible(page);
});
