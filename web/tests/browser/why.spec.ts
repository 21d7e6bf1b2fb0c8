import { engineReady, expect, expectAccessible, question, test, typeLine, withoutTapGuard } from "./app";

test("from a move to the form of the rule that decided it is one tap, which starts a house rule or opens it", async ({
  page,
}) => {
  test.slow();
  page.setDefaultTimeout(120_000);
  const sheet = page.getByRole("dialog");
  const askWhy = async () => {
    await question(page);
    await page.setViewportSize({ width: 1280, height: 800 }); // where lines can be typed
    for (const line of ["", "52614", "r6w b0a r9l p3o y0w", ""]) await typeLine(page, line);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.locator(".now .say").last().getByRole("button", { name: "Why?" }).tap();
  };
  const change = async (reason: string) => {
    await sheet
      .getByRole("listitem")
      .filter({ hasText: reason })
      .first()
      .getByRole("link", { name: "Change this rule" })
      .tap();
  };

  await page.goto("#/new/bruges?seed=3&start");
  await withoutTapGuard(page);
  await engineReady(page);
  await askWhy();
  await expect(sheet.getByRole("link", { name: "Change this rule" }).first()).toBeInViewport();
  await expectAccessible(page);
  await change("Why yellow 0");
  await expect(sheet.getByRole("heading", { name: /Low die/ })).toBeVisible({ timeout: 120_000 });
  await page.getByRole("button", { name: "Done", exact: true }).tap();

  await page.getByRole("button", { name: "Play", exact: true }).tap();
  await askWhy();
  await change("Scenario");
  await expect(page).toHaveURL(/#\/workshop\/bruges\/rule\/[^?]+\?open=grids\.turn\.scenarios\./);
  await expect(sheet.getByRole("button", { name: "Done" })).toBeVisible({ timeout: 120_000 });
});
