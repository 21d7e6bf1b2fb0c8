import type { Locator } from "@playwright/test";
import { expect, question, test, withoutTapGuard } from "./app";
import { button, fromMenu, settled, visit } from "./library";
import { ENGINE, inspect } from "./picking";

const MOST_TAPS = 40;

test("a bot of twelve cards with two counters and two levels is made, played and sent in 40 taps", async ({
  page,
  browser,
}) => {
  test.slow();
  // Every tap counts, also one into a field. Only what is typed and what is picked on a card is free.
  let taps = 0;
  const tap = async (target: Locator) => {
    taps += 1;
    await target.tap(ENGINE);
  };
  const type = async (field: Locator, text: string) => {
    await tap(field);
    await page.keyboard.type(text);
  };
  const field = (label: string) => page.getByLabel(label, { exact: true });

  await visit(page, "#/");
  await tap(page.getByRole("link", { name: "A new Automa" }));
  await type(field("Its name"), "The Rival");
  await inspect(page, "making-start");
  await tap(button(page, /A deck of cards/));
  await type(field("Set-up, a step on each line"), "Give it three workers.\nIt starts on {5}.");
  for (const name of ["Victory points", "Coins"]) {
    await type(field("Add a counter"), `${name}\n`);
    await expect(field("Add a counter")).toHaveValue("", ENGINE);
  }
  await type(field("Starts with").nth(1), "3");
  await type(field("After this many turns"), "12");
  await tap(button(page, "Add a level"));
  await expect(field("Victory points at the start")).toHaveValue("5", ENGINE);
  await settled(page);
  await inspect(page, "making-form");

  await tap(button(page, "Next: its cards"));
  await tap(button(page, "Add a card"));
  const sheet = page.getByRole("dialog");
  for (let card = 1; card <= 12; card++) {
    await expect(sheet.getByRole("heading", { name: `Card ${card}`, exact: true })).toBeVisible();
    await sheet.getByRole("textbox").fill(`Take ${card} from the market.`);
    if (card === 1) await inspect(page, "making-card");
    if (card === 12) await sheet.getByRole("button", { name: /shuffle after this/ }).tap();
    await sheet.getByRole("textbox").press("Enter");
    for (const [column, value] of Object.entries({ copies: "1", "Victory points": "2", Coins: "1" })) {
      await sheet.getByRole("group", { name: column }).getByRole("button", { name: value, exact: true }).tap();
    }
  }
  await tap(button(page, "Close"));
  await expect(button(page, "Play")).toBeVisible(ENGINE);
  await inspect(page, "making-cards");

  await tap(button(page, "Play"));
  await tap(page.getByRole("radio", { name: "Hard" }));
  await inspect(page, "making-set-up");
  await tap(button(page, /^Start/));
  await question(page);
  await expect(page.getByText("It starts on {5}.").first()).toBeVisible();
  for (let turn = 1; await question(page); turn++) {
    if (turn < 3) await inspect(page, `making-turn-${turn}`);
    await tap(page.locator("[data-question] .button.primary"));
  }
  await expect(page.getByText(`${5 + 12 * 2}`).first()).toBeVisible();
  await inspect(page, "making-end");

  await tap(button(page, "Back"));
  await tap(page.getByRole("link", { name: "Name, counters and levels" }));
  await tap(button(page, "Share"));
  const link = await field("Link").inputValue(ENGINE);
  await tap(button(page, "Copy"));
  expect(taps).toBeLessThanOrEqual(MOST_TAPS);
  test.info().annotations.push({ type: "taps", description: String(taps) });

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await withoutTapGuard(friend);
  await button(friend, /Keep/).tap(ENGINE);
  await expect(friend.getByRole("radio", { name: "Hard" })).toBeVisible(ENGINE);
  await friend.context().close();
});

test("a spreadsheet is the start, refused text stays, and the editor takes over", async ({ page }) => {
  test.slow();
  const field = (label: string) => page.getByLabel(label, { exact: true });
  await visit(page, "#/workshop/-/text");
  await field("Its name").fill("Trader");
  const buffer = Buffer.from("My bot;;\nAction;Copies;VP\nBuy, then sell;2;1\nBuild;1;three\nRest;;\nSail;1;2\n");
  await page.locator("input[type=file]").setInputFiles({ name: "bot.csv", mimeType: "text/csv", buffer });
  await page.locator(".own-card.faulty").tap(ENGINE);
  await page.getByRole("group", { name: "VP" }).getByRole("button", { name: "3", exact: true }).tap();
  await button(page, "Done").tap();
  await expect(button(page, "Play")).toBeVisible(ENGINE);

  await page.getByRole("link", { name: "Name, counters and levels" }).tap();
  await field("After this many turns").fill("a dozen", ENGINE);
  await button(page, "Play").tap();
  await expect(page.getByRole("alert")).toContainText("Type a whole number", ENGINE);
  await page.reload();
  await withoutTapGuard(page);
  await expect(field("After this many turns")).toHaveValue("a dozen", ENGINE);
  await expect(page.getByRole("alert")).toContainText("Type a whole number", ENGINE);
  await inspect(page, "making-refused");
  await field("After this many turns").fill("12");

  await button(page, "Remove VP").tap();
  await button(page, /^Undo/).tap(ENGINE);
  await expect(field("Counter")).toHaveValue("VP", ENGINE);

  await visit(page, "#/workshop/trader");
  await button(page, "Share").tap(ENGINE);
  await expect(page.getByRole("dialog").getByRole("button", { name: "Copy" })).toBeVisible(ENGINE);

  await visit(page, "#/");
  await fromMenu(page, "Trader", "Edit");
  await expect(button(page, "Cards (5)")).toBeVisible(ENGINE);
  await button(page, "Text editor").tap();
  await page.locator(".cm-line", { hasText: "times: turns" }).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" + 1");
  await expect(page.getByText("These rules do more than the form can show.")).toBeVisible(ENGINE);
  await page.goBack();
  await expect(page.getByRole("main")).toContainText("These rules do more than the form can show.", ENGINE);
});
