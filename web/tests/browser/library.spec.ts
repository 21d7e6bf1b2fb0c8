// Nothing that the user makes is lost, whichever screen or tab it is made in.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PYTHON } from "../../build/cache.ts";
import { expect, question, test } from "./app";
import {
  asideRows,
  button,
  fromMenu,
  frozen,
  ownRows,
  rename,
  settled,
  startOf,
  visit,
  withFirstDatabase,
  yamlOf,
} from "./library";
import { DUEL, downloaded, ENGINE, inspect, pick, RICH } from "./picking";
import { LINES, NEW_GAME, play, storedLines, WIDE } from "./platform";

test.setTimeout(400_000);
const NOTEPAD =
  "format: 1\r\nid: notepad\r\nextends: bruges\r\nabout: Größere Städte für Brügge.\r\nset:\r\n  reputation_limit: 6\r\n";
const rowOf = (page: Page, name: string) => ownRows(page).filter({ has: page.getByText(name, { exact: true }) });

async function exported(page: Page, name: string, item = "Export"): Promise<Buffer> {
  await button(page, `More for ${name}`).click();
  return (await downloaded(page, new RegExp(`^${item}$`))).content;
}

/** The same things, whether they come from that release's database or from its backup. */
async function expectAllThatWasStored(page: Page): Promise<void> {
  await expect(ownRows(page).locator("b")).toHaveText([
    ...["child", "my-rule", "notepad", "rich", "slip"],
    /^duel$/i,
    ...["kind", "solo deck"],
  ]);
  await expect(rowOf(page, "slip")).toContainText("A draft");
  await expect(rowOf(page, "solo deck")).toContainText("30 cards");
  expect((await exported(page, "slip")).toString()).toContain("# only a draft");
  expect((await exported(page, "my-rule", "Export the draft")).toString()).toContain("# half typed");
  expect(await exported(page, "notepad")).toEqual(Buffer.from(NOTEPAD, "latin1"));
  expect((await exported(page, "solo deck", "Export the version that games use")).toString()).toContain("Ready card.");
  await expect(asideRows(page)).toHaveText([/rich.*An earlier version/]);
  expect((await exported(page, "rich, set aside")).toString()).toBe(RICH);
}

test("the first database opens whole, and is listed, exported and deleted with no engine", async ({ page, site }) => {
  let letThrough = () => {};
  const heldBack = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  site.change = async (name, content) => (name.includes(".wasm") ? heldBack.then(() => content) : content);
  await withFirstDatabase(page, frozen("database").toString());
  await visit(page, "#/");
  await expectAllThatWasStored(page);
  await button(page, "More for duel").click();
  await expect(page.getByRole("dialog")).toContainText("are deleted with it: kind.");
  await inspect(page, "library-menu");
  await button(page, "Delete").click();
  await expect(page.getByText("“duel” is deleted.")).toBeVisible();
  await page.reload();
  await expect(ownRows(page)).toHaveCount(6);
  await fromMenu(page, "duel, set aside", "Bring back");
  await expect(ownRows(page)).toHaveCount(8);

  letThrough();
  await expect(rowOf(page, "notepad")).toContainText("Größere Städte für Brügge.", ENGINE);
  await expect(page.getByRole("progressbar")).toHaveCount(0, ENGINE);
  await inspect(page, "library");
  expect(await startOf(page, "child")).toMatchObject({ guilders: 7, workers: 8 });
  await page.getByRole("link", { name: /Go on/ }).click();
  expect(await question(page)).toBe("dice");
  await page.goto("#/new/duel");
  await expect(page.getByRole("checkbox", { name: /^kind/ })).toBeChecked(ENGINE);
  await page.goto("#/workshop/libertalia/cards");
  await expect(page.getByText("30 of 39 cards")).toBeVisible(ENGINE);

  await visit(page, "#/workshop/bruges/rule/notepad");
  await rename(page, "Städte");
  await page.goto("#/");
  expect((await exported(page, "Städte")).toString()).toContain("about: Größere Städte für Brügge.\n");
});

test("a backup is checked, and adds to what is there", async ({ page }) => {
  await visit(page, "#/");
  await expect(await pick(page, "first.json", frozen("backup"))).toContainText("Games added: 2.");
  await expectAllThatWasStored(page);
  const sly = '{"automa_backup":1,"files":{"bruges":""},"records":{},"choices":{},"games":[]}';
  await expect(await pick(page, "sly.json", sly)).toContainText("not imported");
  const { content: backup } = await downloaded(page, "Back up everything");

  // On a new phone, one card has been entered and a house rule has got an id that the backup has too.
  await page.goto("logo.svg");
  await page.evaluate(
    () => new Promise((done) => indexedDB.deleteDatabase("automa").addEventListener("success", done)),
  );
  await page.evaluate(() => localStorage.clear());
  await visit(page, "#/workshop/libertalia/cards");
  await button(page, "Add a card").click(ENGINE);
  await button(page, "12").click();
  await button(page, "Close").click();
  await page.goto("#/");
  await pick(page, "rich.yaml", RICH.replace("9", "3"));
  await expect(await pick(page, "second.json", backup)).toContainText("Games added: 2.");
  await expect(rowOf(page, "solo deck")).toContainText("1 card");
  await expect(asideRows(page).filter({ hasText: "solo deck" })).toContainText(/from a backup.*30 cards/);
  expect([(await startOf(page, "rich")).guilders, (await startOf(page, "child-2")).guilders]).toEqual([3, 7]);
  await page.goto("#/new/bruges");
  await expect(page.getByRole("checkbox", { name: /^child/ })).toBeChecked(ENGINE);
  await page.goto("#/");
  await expect(asideRows(page)).toHaveCount(2);
  const before = [await ownRows(page).count(), await asideRows(page).count()];
  await expect(await pick(page, "again.json", backup)).toContainText("Games added: 0. Rules and tables added: 0.");
  expect([await ownRows(page).count(), await asideRows(page).count()]).toEqual(before);
});

test("a name is a label, an id is for good, and typed text is never dropped", async ({ page }) => {
  await visit(page, "#/");
  await pick(page, "my-rule.yaml", "format: 1\nid: my-rule\nextends: bruges\nset: {humens: 2}\n");
  await button(page, "Open it in the editor").click();
  await expect(page.locator(".text-status")).toContainText("Kept as a draft", ENGINE);

  await page.goto("#/workshop/bruges/rule?new=1");
  await button(page, "YAML").click(ENGINE);
  const idShown = async () => /^id: (.*)$/m.exec(await yamlOf(page).inputValue())?.[1] ?? "";
  const id = await idShown();
  expect(id).toMatch(/^my-rule-\w+$/);
  const sound = `${await yamlOf(page).inputValue()}change:\n  state.guilders.start: 9\n`;
  await yamlOf(page).fill(sound);
  await button(page, "YAML").click();
  await expect(button(page, "1 change")).toBeVisible(ENGINE);
  await button(page, "YAML").click();
  await yamlOf(page).fill(`${sound.replace(id, "other")}# an hour's work\n`);
  await expect(page.getByRole("alert")).toContainText("The id stays", ENGINE);
  await page.goto("#/");
  await fromMenu(page, "My rule", "Share");
  await expect(page.getByRole("dialog")).toContainText("the last version that worked is shared", ENGINE);
  await inspect(page, "share-older");
  await button(page, "Close").click();
  await pick(page, "child.yaml", `format: 1\nid: child\nextends: ${id}\n`);
  await fromMenu(page, "My rule", "Edit");
  await button(page, "Go back to what worked").click(ENGINE);
  await expect(yamlOf(page)).toHaveValue(sound);
  await button(page, "YAML").click();
  for (const name of ["2 workers max", "Моё правило: #1", "Paul's"]) await rename(page, name);

  await page.goto("#/new/bruges");
  await page.getByRole("radio", { name: "hard" }).check();
  await page.goto(`#/workshop/bruges/rule/${id}`);
  await button(page, "Play").click(ENGINE);
  await question(page);
  await page.goto("#/new/bruges");
  await expect(page.getByRole("radio", { name: "hard" })).toBeChecked();
  await page.goto("#/");
  await expect(page.getByRole("link", { name: /Paul's.*Go on/ })).toBeVisible();
  await expect(ownRows(page).locator("b")).toHaveText(["my-rule", "Paul's", "child"]);
  expect((await startOf(page, "child")).guilders).toBe(9);
  await expect(asideRows(page)).toHaveText([/A draft that you gave up/]);
  expect((await exported(page, "My rule, set aside")).toString()).toContain("# an hour's work");

  await fromMenu(page, "Paul's", "Delete");
  await page.goto("#/workshop/bruges/rule?new=2");
  await button(page, "YAML").click(ENGINE);
  expect([id, "my-rule", ""]).not.toContain(await idShown());
});

test("two tabs follow each other, and what one overwrites is set aside", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await visit(tab, "#/workshop/libertalia/cards");
    await expect(tab.getByText("0 of 39 cards")).toBeVisible(ENGINE);
  }
  const rows = Array.from({ length: 30 }, (_, at) => `${at + 1},,,9,l1,r2,l3,l4,l5`);
  const buffer = Buffer.from(["rank,eye,no_effect,pilferer_rank,row1,row2,row3,row4,row5", ...rows].join("\n"));
  await page.locator("input[type=file]").setInputFiles({ name: "deck.csv", mimeType: "text/csv", buffer });
  await expect(other.getByText("30 of 39 cards")).toBeVisible(ENGINE);
  await button(other, "Add a card").click();
  await expect(other.getByRole("heading", { name: "Card 31 of 39" })).toBeVisible();

  await page.goto("#/");
  await pick(page, "rich.yaml", RICH);
  for (const tab of [page, other]) {
    await tab.goto("#/workshop/bruges/rule/rich");
    await button(tab, "YAML").click(ENGINE);
  }
  await yamlOf(page).fill(`${RICH}# first\n`);
  await expect(yamlOf(other)).toHaveValue(/# first/, ENGINE);
  await settled(other);
  // A tab that sleeps hears nothing of the other.
  await page.evaluate(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  await yamlOf(page).fill(`${RICH}# second\n`);
  await yamlOf(page).blur();
  await settled(page);
  await yamlOf(other).fill(`${RICH}# third\n`);
  await expect(other.getByText("also changed in another tab")).toBeVisible(ENGINE);
  await other.goto("#/");
  await expect(asideRows(other)).toHaveText([/rich.*from another tab/]);
  await fromMenu(other, "rich, set aside", "Keep both");
  await expect(rowOf(other, "rich-2")).toBeVisible(ENGINE);
  expect((await exported(other, "rich-2")).toString()).toContain("# second");
  expect((await exported(other, "rich")).toString()).toContain("# third");
});

test("the editor keeps another tab's typing from undo, and the cards of a renamed column", async ({
  page,
  context,
}) => {
  const rules = `${DUEL}data:\n  events:\n    columns: {name: text, note: text}\n    rows: [{name: a, note: b}]\n`;
  const [text, other] = ["#/workshop/duel/text?file=duel.yaml", await context.newPage()];
  await visit(page, "#/");
  await pick(page, "duel.yaml", rules);
  await pick(page, "events.csv", "name,note\nStorm,Worth keeping\nCalm,#REF!\n");
  await pick(page, "renamed.yaml", rules.replaceAll("note", "remark"));
  await page.goto("#/workshop/duel/cards");
  await button(page, /^(Add a card|Finish the last card)$/).click(ENGINE);
  await button(page, "Close").click();
  await page.goto("#/");
  expect((await exported(page, "events")).toString()).toContain("Worth keeping");

  for (const tab of [page, other]) await visit(tab, text);
  for (const [tab, listener, line] of [
    [other, page, "# theirs"],
    [page, other, "# mine"],
  ] as const) {
    await tab.locator(".cm-content").press("ControlOrMeta+Home", ENGINE);
    await tab.keyboard.insertText(`${line}\n`);
    await expect(listener.locator(".cm-content")).toContainText(line, ENGINE);
    await expect(tab.locator(".text-status")).toContainText("No errors", ENGINE);
  }
  await button(other, "Undo typing").click();
  await expect(page.locator(".cm-content")).not.toContainText("# theirs");
  await expect(page.locator(".cm-content")).toContainText("# mine");
  // Until then the other tab has yet to store its text, and that would set aside what is typed here.
  await expect(other.locator(".text-status")).toContainText("No errors", ENGINE);

  await page.goto("#/workshop/duel/text?file=duel/translations/de.yaml");
  await page.locator(".cm-content", { hasText: "texts" }).press("ControlOrMeta+End", ENGINE);
  await page.keyboard.insertText("[");
  await expect(page.locator(".text-status")).toContainText("Kept as a draft", ENGINE);
  await button(page, "Files").click();
  await button(page, "Remove de.yaml").click();
  await expect(page.locator(".text-status")).toContainText("No errors", ENGINE);
});

test("storage that cannot be read is not taken for empty, and what it refuses is in a backup", async ({ page }) => {
  await page.setViewportSize(WIDE);
  await visit(page, "#/");
  await pick(page, "duel.yaml", DUEL);
  await page.goto(NEW_GAME);
  await play(page, LINES.slice(0, 1));
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    addEventListener("awake", () => Object.assign(IDBFactory.prototype, { open }));
    IDBFactory.prototype.open = () => {
      throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
  });
  await page.goto("#/");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("storage cannot be read");
  await expect(page.locator(".home-welcome")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("awake")));
  await expect(rowOf(page, "Duel")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.getByRole("link", { name: /Go on/ }).click();
  await question(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await play(page, LINES.slice(1, 3));
  await page.goto("#/workshop/duel/text?file=duel.yaml");
  await page.locator(".cm-content").press("ControlOrMeta+End", ENGINE);
  await page.keyboard.insertText("# not stored");
  await expect(page.getByText("Your last changes are not saved")).toBeVisible();
  await page.goto("#/");
  const { content } = await downloaded(page, "Back up everything");
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  await page.evaluate(() => dispatchEvent(new Event("awake")));
  await expect(rowOf(page, "Duel")).toBeVisible();
  await pick(page, "full.json", content);
  expect(await storedLines(page)).toBe(3);
  expect((await exported(page, "Duel, set aside")).toString()).toContain("# not stored");
});

test("a game goes on from the terminal, and a damaged save's original is kept", async ({ page }) => {
  await page.setViewportSize(WIDE);
  await visit(page, NEW_GAME);
  await play(page, LINES.slice(0, 1));
  const address = page.url();
  await page.goto("#/");
  await page.locator(".home-last").getByRole("button").click();
  const file = test.info().outputPath("game.automa");
  writeFileSync(file, (await downloaded(page, "Export the game")).content);
  const env = { ...process.env, AUTOMA_HOME: test.info().outputPath("home") };
  execFileSync(PYTHON, ["-m", "interpreter", "resume", file], { input: `${LINES.slice(1, 3).join("\n")}\n`, env });
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page).toHaveURL(address, ENGINE);
  await expect(page.locator("[data-question]")).toHaveAttribute("data-lines", "3", ENGINE);
  await page.goto("#/");
  await expect(page.locator("a[href^='#/game/']")).toHaveCount(1);

  const lines = readFileSync(file, "utf8").split("\n");
  const buffer = Buffer.from(lines.with(-2, lines.at(-2)?.replace("move", "mave") ?? "").join("\n"));
  await page.locator("input[type=file]").setInputFiles({ name: "bad.automa", mimeType: "text/plain", buffer });
  await expect(page.getByText("The original is set aside")).toBeVisible(ENGINE);
  await page.goto("#/");
  expect(await exported(page, "Bruges, set aside")).toEqual(buffer);
});
