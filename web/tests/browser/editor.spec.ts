import { expect, expectAccessible, test, withoutTapGuard } from "./app";

test("a new Automa is written, mended, tried and kept as an example, and a faulty draft is never lost", async ({
  page,
}) => {
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const text = page.locator(".cm-content");
  const status = page.locator(".text-status");
  const dock = page.locator(".dock");
  const stored = () => page.evaluate("automa.call('file_text', { file: 'towers.yaml' })");

  test.slow();
  await page.goto("#/");
  await withoutTapGuard(page);
  await page.getByRole("link", { name: "A new Automa" }).click();
  await expect(button(/The Shepherd/)).toBeVisible({ timeout: 120_000 });
  await page.getByLabel("Its name").fill("Towers");
  await expectAccessible(page);
  await button(/A small first Automa/).click();
  await expect(status).toContainText("No errors");

  // Two turns of a trial, which is kept as an example.
  await button("Trial game").click();
  for (const lines of ["1", "2"]) {
    await dock.locator(".answer-buttons .primary").click();
    await expect(dock).toHaveAttribute("data-lines", lines);
  }
  await expectAccessible(page);
  await button("Keep as an example").click();
  await button("Examples").click();
  await expect(page.getByRole("heading", { name: "Passed: 1 of 1" })).toBeVisible();

  // A slip is underlined. It stays a draft through a reload, and the kept rules stay as they were.
  await button("Text").click();
  await text.press("ControlOrMeta+End");
  await page.keyboard.insertText("  bonus: tower_cots");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("tower_cots");
  await expectAccessible(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByText("This uses the last version without errors.")).toBeVisible();
  await page.reload();
  await withoutTapGuard(page);
  await expect(status).toContainText("Kept as a draft", { timeout: 120_000 });
  expect(await stored()).not.toContain("bonus");
  await button("Mend").click();
  await expect.poll(stored).toContain("bonus: tower_cost");

  // The trial comes back to where it was under the edited rules, and the example notices.
  await dock.locator(".answer-buttons .primary").click();
  await expect(dock).toHaveAttribute("data-lines", "1");
  await page.locator(".cm-line", { hasText: "- coins += card.coins" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type(" + 100 * tower_");
  await page.getByRole("option", { name: /tower_cost/ }).click();
  await expect(page.locator(".trial .state")).toContainText(/60[4-9]/);
  await expect(dock).toHaveAttribute("data-lines", "1");
  await page.keyboard.press("F12");
  await expect(page.locator(".cm-activeLineGutter")).toHaveText("8");
  await expectAccessible(page);
  await button("Examples").click();
  await expect(page.getByRole("heading", { name: "Passed: 0 of 1" })).toBeVisible();

  // A shipped file is edited as a copy, and no trial is among the user's games.
  await page.goto("#/workshop/bruges/text?file=bruges/variants/prose.yaml");
  await button("Edit a copy").click();
  await expect(text).toContainText("my-prose");
  await expect(status).toContainText("No errors");
  await page.goto("#/");
  await expect(page.locator(".home-welcome")).toBeVisible();
  await expect(page.locator(".home-rows b")).toHaveText(["Towers", "By the sheet's text (my copy)"]);
});
