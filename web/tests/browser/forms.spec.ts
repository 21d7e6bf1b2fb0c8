import { engineReady, expect, expectAccessible, question, test, withoutTapGuard } from "./app";

test("a house rule is made by forms, edited as text, named, found again and played", async ({ page }) => {
  test.slow();
  page.setDefaultTimeout(120_000);
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const sheet = page.getByRole("dialog");
  const settled = () => expect(page.locator("[aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
  const tap = async (name: string | RegExp) => {
    await button(name).last().click();
    await settled();
  };
  /** Faster than the engine answers. */
  const tapAtOnce = async (...names: string[]) => {
    const buttons = await Promise.all(names.map((name) => button(name).first().elementHandle()));
    await page.evaluate((all) => {
      for (const each of all) (each as HTMLElement).click();
    }, buttons);
  };

  await page.goto("#/workshop/bruges");
  await withoutTapGuard(page);
  await expect(page.getByRole("link", { name: "Start from this: Ambitious" })).toBeVisible();
  await page.getByRole("link", { name: "New house rule" }).click();
  await engineReady(page);
  await button(/^Settings/).waitFor();
  await tap(/^Settings/);
  await tap(/^The most that it pays/);
  await sheet.getByRole("spinbutton").or(sheet.getByRole("textbox")).fill("6");
  await settled();
  await tap("Done");
  await tap(/^Settings/);

  await tap(/^Priorities/);
  const discard = page.locator('[data-group="priorities.discard.prefer"]');
  await discard.getByRole("button", { name: "Add a preference" }).click();
  await sheet.getByRole("group", { name: "Avoid" }).getByRole("button", { name: "symbol …" }).click();
  await button("laurel").waitFor();
  await expectAccessible(page);
  await tap("laurel");
  await tap("Done");
  await tapAtOnce("Switch off: Cheap", "Switch off: Cheap", "Switch off: Left die");
  await discard.getByRole("button", { name: "Take back: Left die" }).click();
  await expect(discard.getByRole("button", { name: "Take back: Cheap" })).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);
  await discard.getByRole("button", { name: "Take back: Cheap" }).click();
  await settled();

  await tap(/^Priorities/);
  await tap(/^Score/);
  await expect(button("Switch off: Persons")).toBeInViewport();
  await tap("Add a score line");
  await tap("Add");
  await tap("1");
  await tapAtOnce("One more", "plus");
  await expect(sheet.locator(".workshop-pieces")).toHaveText("2plus1", { timeout: 60_000 });
  await tap("Take back");

  await tap("YAML");
  const yaml = page.getByRole("textbox", { name: "The house rule as text" });
  const text = [
    "format: 1",
    "id: my-rule",
    "title: My rule",
    "extends: bruges",
    "set:",
    "  reputation_limit: 6",
    "add:",
    "  priorities.discard.prefer.avoid_symbol:",
    "    before: low_die",
    "    value:",
    "      avoid: symbol == laurel",
    "",
  ].join("\n");
  await expect(yaml).toHaveValue(text);
  await yaml.fill(text.replace("limit", "limt"));
  await expect(page.getByRole("alert")).toContainText("reputation_limt", { timeout: 60_000 });
  await yaml.fill(text.replace(": 6", ": 5  # Anna's idea"));
  await expect(page.getByRole("alert")).toHaveCount(0, { timeout: 60_000 });
  await tap("YAML");

  await tap("2 changes");
  await sheet.getByLabel("Name").fill("Proud");
  await sheet.getByLabel("What it does, in a sentence").fill("It keeps its laurels.");
  await page.keyboard.press("Enter");
  await settled();
  await expect(sheet.getByRole("button", { name: /^The most that it pays/ })).toContainText("5");
  await tap("What does it do?");
  await expect(button("Stop")).toBeVisible();
  await tap("Close");

  await page.reload();
  await expect(button(/^Proud/)).toContainText("It keeps its laurels.", { timeout: 120_000 });
  await withoutTapGuard(page);
  await tap("YAML");
  await expect(yaml).toHaveValue(/id: my-rule\ntitle: Proud\n.*reputation_limit: 5 {2}# Anna's idea\n/s);
  await tap("Play");
  await question(page);
  await tap("Menu");
  await expect(sheet).toContainText("It keeps its laurels.");
});
