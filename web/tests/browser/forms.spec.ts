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
  await expect(sheet.getByLabel("Formula", { exact: true })).toHaveAttribute("autocapitalize", "off");
  await tapAtOnce("One more", "plus");
  await expect(sheet.locator(".workshop-pieces")).toHaveText("2plus1", { timeout: 60_000 });
  await tap("Take back");

  await tap("YAML");
  const yaml = page.getByRole("textbox", { name: "The house rule as text" });
  const text = [
    "format: 1",
    /^id: .*/m.exec(await yaml.inputValue())?.[0],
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
  await expect(yaml).toHaveValue(/id: my-rule-\w+\ntitle: Proud\n.*reputation_limit: 5 {2}# Anna's idea\n/s);
  await tap("Play");
  await question(page);
  await tap("Menu");
  await expect(sheet).toContainText("It keeps its laurels.");
});

test("refused words stay, a change that sticks is marked, and the comparison names its level", async ({ page }) => {
  test.slow();
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const sheet = page.getByRole("dialog");
  const open = async (words: string, path: string) => {
    await page.getByRole("searchbox").fill(words);
    await page.locator(`[data-path="${path}"] .workshop-words`).click();
  };
  await page.goto("#/workshop/bruges");
  await withoutTapGuard(page);
  await page.getByRole("link", { name: "New house rule" }).click();
  await engineReady(page);

  await open("loses all its workers", "messages.actions.flood.0");
  await sheet.getByRole("textbox").fill("It loses {wrokers} workers.");
  await button("Done").click();
  await expect(sheet.getByRole("alert").first()).toContainText("Did you mean");
  await expect(sheet).not.toContainText(".yaml");
  await button("Close").click();
  await open("loses all its workers", "messages.actions.flood.0");
  await expect(sheet.getByRole("textbox")).toHaveValue("It loses {wrokers} workers.");
  await sheet.getByRole("textbox").fill("It loses {workers} workers.");
  await button("Done").click();
  await expect(sheet).toHaveCount(0);

  await open("automa die", "dice.automa_die");
  await button("One more").click();
  await expect(sheet.getByRole("alert")).toContainText("There is no scenario 7");
  await button("Done").click();
  await expect(page.locator('[data-path="dice.automa_die"]')).toContainText("faulty");
  await expect(button("Play")).toBeDisabled();
  await expectAccessible(page);
  await button("Take back: Automa die").click();

  await open("hard", "levels.hard");
  await sheet.locator("[data-field=house_points]").getByRole("button", { name: "One more" }).click();
  await button("Done").click();
  await button("What does it do?").click();
  await expect(sheet.getByLabel("Level with the change")).toHaveValue("hard", { timeout: 120_000 });
  await expect(sheet.getByLabel("Level without it")).toHaveValue("hard");
  await expect(sheet).toContainText(/The Automa scores about [\d.]+ points more/, { timeout: 120_000 });
  await sheet.getByLabel("Level with the change").selectOption("normal");
  await expect(sheet).toContainText("The score was the same in every game.", { timeout: 120_000 });
});
