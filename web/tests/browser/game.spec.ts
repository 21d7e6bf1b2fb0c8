import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, question, test, typeLine, withoutTapGuard } from "./app";
import { storedSave, WIDE } from "./platform";
import { pickRules, Tapper } from "./taps";

test.slow();

const sheet = (page: Page) => page.getByRole("dialog").last();
const piece = (page: Page, name: string) => page.locator(`.state [data-state=${name}]`);

/** Taps buttons by name, each in the topmost sheet if one is open. "group/name" is a button within a group. */
async function tap(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    let within = (await page.locator("dialog[open]").count()) ? sheet(page) : page.locator(".game");
    const path = typeof name === "string" ? name.split("/") : [name];
    for (const group of path.slice(0, -1)) within = within.getByRole("group", { name: group, exact: true }).first();
    await within
      .getByRole("button", { name: path.at(-1) ?? "", exact: true })
      .last()
      .tap();
    await question(page);
  }
}

async function begin(page: Page, address = "#/new/bruges?seed=3&start"): Promise<void> {
  await page.goto(address);
  await withoutTapGuard(page);
  await question(page);
}

async function lastInput(page: Page): Promise<unknown> {
  return JSON.parse((await storedSave(page)).trim().split("\n").at(-1) ?? "").input;
}

test("each control gives the value that was tapped", async ({ page }) => {
  await pickRules(page, fileURLToPath(new URL("every-type.yaml", import.meta.url)), "every-type");
  const gives = async (answer: unknown, ...taps: string[]) => {
    const before = await question(page);
    await tap(page, ...taps);
    expect(await question(page)).not.toBe(before);
    expect(await lastInput(page)).toMatchObject({ answer });
  };
  await tap(page, "Not this time");
  await expect(piece(page, "coins").locator(".piece-value")).toHaveText("3");
  await tap(page, /^Undo/, /^Coins: 2 more/);
  await expect(piece(page, "coins").locator(".piece-value")).toHaveText("5");

  await gives(false, "No");
  await gives(4, "4");
  await tap(page, "1", "2", "3", "4");
  await expect(page.getByText("From -999 to 999.")).toBeVisible();
  await gives(-122, "Erase a digit", "Change the sign", "Plus", "1", "Done");
  await gives("plum", "plum");
  await gives(null, "None");
  await page.locator(".answer input").fill("<b>Ann</b>");
  await gives("<b>Ann</b>", "Done");
  await expect(page.locator(".now .say")).toContainText("It was <b>Ann</b>.");
  await tap(page, /7b/);
  await expect(page.locator(".now .say")).toContainText("7b");
  await gives({ fruit: "pear", weight: 2, sealed: true }, "sealed", "2", "pear");
  await gives({ apple: 1, pear: 0, plum: 3 }, "plum/3", "apple/2", "apple/1", "pear/0");
  await gives(["plum", "apple"], "pear", "No. 1: pear", "plum", "apple");
  await gives([["apple", "apple"], ["plum"]], "apple", "apple", "Next", "plum", "Done");
  await gives({ north: ["pear"], south: [] }, "north/pear", "north/Next", "south/Next");
  const cart = { load: [{ fruit: "plum", weight: 1, sealed: false }], tolls: { north: 25, south: 0 } };
  await gives(cart, "plum", "1", "Next", "2", "5", "OK", "0", "OK");
  await gives({ fruit: "apple", weight: 4 }, "apple", "4");
  await expect(page.locator(".answer .pick")).toHaveText(["1", "3", "5"]);

  await tap(page, "State");
  await sheet(page).locator("[data-state=stock]").tap();
  await tap(page, "pear/One more", "pear/One more");
  await expectAccessible(page);
  await tap(page, "Correct");
  expect(await lastInput(page)).toMatchObject({ corrections: [{ path: ["stock", "pear"], sign: "+", value: 2 }] });
});

test("a turn is explained, corrected, taken back and mended", async ({ page }) => {
  await begin(page);
  await tap(page, "All set up", "You");
  await test.step("the dice stay in columns when one name is too wide for its row", async () => {
    const name = page.locator(".answer [data-names]").first();
    await expect(name).toHaveAttribute("data-names", "blue\nyellow\nred\nbrown\npurple");
    const spacing = await page.addStyleTag({ content: ".part-name { letter-spacing: 5px }" });
    const lefts = await page
      .locator(".answer .pick-group")
      .evaluateAll((rows) => rows.map((row) => row.getBoundingClientRect().left));
    expect(new Set(lefts).size).toBe(1);
    await spacing.evaluate((style) => style.parentNode?.removeChild(style));
  });
  await tap(page, "blue/1", "yellow/3", "red/3", "brown/4", "purple/4");
  await test.step("the first tap brings the rest of a tall control into sight", async () => {
    const size = page.viewportSize() ?? WIDE;
    await page.setViewportSize({ width: 360, height: 360 });
    await expect(page.locator(".answer-foot")).not.toBeInViewport({ ratio: 0.9 });
    await page.locator(".answer .pick-group").first().dispatchEvent("click");
    await expect(page.locator(".answer-foot")).toBeInViewport({ ratio: 0.9 });
    await page.setViewportSize(size);
  });
  await tap(page, "blue", "once: price/12", "brown", "worker: price/6");
  await tap(page, "yellow", "laurel: price/9", "brown", "worker: price/3");
  await test.step("a command leaves the half-given answer as it is", async () => {
    await tap(page, "Actions", /^Which/, "Left pile/red", "Right pile/purple", "Do it");
    await expect(page.locator(".now .say").last()).toContainText("purple");
    await expect(page.locator(".answer .slot:not(.empty)")).toHaveCount(4);
    await tap(page, /^Undo/);
  });
  await tap(page, "red", "laurel: price/Another number", "laurel: price/7");

  await test.step("undo brings an answer back to be changed", async () => {
    await tap(page, /^Undo/, /^No\. 2/, "purple", "Done");
    await expect(piece(page, "hand").locator(".value-card .visually-hidden")).toHaveText([
      "blue 12 (once)",
      "purple 6 (worker)",
      "yellow 9 (laurel)",
      "brown 3 (worker)",
      "red 7 (laurel)",
    ]);
  });

  await tap(page, "It plays");
  const instruction = page.locator(".now .say").last();
  await expect(piece(page, "hand").locator(".gone")).toHaveCount(1);
  await expectAccessible(page);

  await test.step("why lights the row that decided", async () => {
    await instruction.getByRole("button", { name: "Why?" }).tap();
    await expect(sheet(page).locator(".lit").first()).toBeVisible();
    const inRules = sheet(page).getByRole("link", { name: "Show it in the rules" });
    await expect(inRules).toHaveAttribute("href", /^#\/rules\/bruges\?.*lit=grids\.turn/);
    await expectAccessible(page);
    await tap(page, "The whole grid");
    await expect(sheet(page).locator(".lit").first()).toBeInViewport();
    await expectAccessible(page);
    await tap(page, "2 Person");
    await expect(page.locator(".grid-numbers .marked")).toHaveText("2");
  });

  await test.step("a correction is marked, and leaves the instruction standing", async () => {
    const guilders = Number(await piece(page, "guilders").locator(".piece-value").textContent());
    await piece(page, "guilders").tap();
    await tap(page, "One more", "One more", "Correct");
    await expect(piece(page, "guilders").locator(".piece-value")).toHaveText(String(guilders + 2));
    await expect(piece(page, "guilders")).toContainText(`was ${guilders}`);
    await expect(instruction).toBeInViewport();
    await piece(page, "hand").locator(".piece-name").tap();
    await tap(page, /^No\. 1/, "Remove", "Add", "red", "always: price/0");
    await expectAccessible(page);
    await tap(page, "Correct");
    await expect(piece(page, "hand").locator(".value-card")).toHaveCount(4);
    await expect(piece(page, "hand").locator(".value-card").last()).toContainText("red 0 (always)");
  });

  await test.step("undo says what to put back, also after a reload", async () => {
    await tap(page, /^Undo/, /^Undo/, /^Undo/, /^Undo/);
    await page.reload();
    await withoutTapGuard(page);
    await question(page);
    await expect(page.locator(".aside .say").first()).toContainText("Take back:");
    await expectAccessible(page);
    await tap(page, /^Redo/);
    await expect(page.locator(".aside")).toHaveCount(0);
  });

  await test.step("a command has a form", async () => {
    await tap(page, "Actions");
    await expectAccessible(page);
    await tap(page, /^Threat/, "yellow");
    await expect(piece(page, "threats")).toContainText("yellow 1");
  });

  await test.step("an earlier line is mended from the log", async () => {
    await tap(page, "Menu");
    await expectAccessible(page);
    await tap(page, "Score so far");
    await expect(sheet(page)).toContainText("Total");
    await expectAccessible(page);
    await tap(page, "Close", "Log");
    await expect(sheet(page).locator(".log-line")).toHaveCount(5);
    await expectAccessible(page);
    await sheet(page).locator(".log-line").nth(1).tap();
    await tap(page, "blue/6");
    await expectAccessible(page);
    await tap(page, "Done");
    await expect(page.locator(".aside")).toContainText("Line 2");
    await expect(page.locator(".dock-question")).toContainText("yellow");
    await tap(page, "Yes");
    await expect(page.locator(".aside")).toContainText("reputation: 0 (was 1)");
    await expect(piece(page, "threats")).toContainText("yellow 1");
  });
});

async function typeLines(page: Page, ...lines: string[]): Promise<void> {
  await tap(page, "Type");
  for (const line of lines) await typeLine(page, line);
  await tap(page, "Type");
}

async function openLine(page: Page, number: number): Promise<void> {
  await tap(page, "Menu", "Log");
  await sheet(page)
    .locator(".log-line")
    .nth(number - 1)
    .tap();
}

async function reload(page: Page): Promise<string> {
  await page.reload();
  await withoutTapGuard(page);
  return question(page);
}

test("taps on plus add up after a mend, which asks what is new and can be gone back on", async ({ page }) => {
  const guilders = piece(page, "guilders").locator(".piece-value");
  await begin(page, "#/new/bruges?seed=87&level=hard&start");
  await typeLines(page, "you", "52664", "r6w b0a r9l p9o y0w", "", "");
  await piece(page, "guilders").tap();
  await tap(page, "One more", "One more", "Correct", "Go on", "It plays");
  await openLine(page, 2);
  await tap(page, "brown/1", "Done");
  await expect(guilders).toHaveText("10");
  await expect(page.locator(".piece-change")).toHaveCount(0);

  await openLine(page, 3);
  await tap(page, /^No\. 2/, "once: price/0", "Done");
  await reload(page);
  await expect(page.locator(".aside")).toContainText("Line 3 is being mended");
  await expect(page.locator(".dock-question")).toContainText("It gains 2 guilders");
  await expectAccessible(page);
  await tap(page, "No", /^(Go on|Nothing changes)$/);
  await expect(page.locator(".dock-question")).toContainText("card 4 of 4");

  const without = Number(await guilders.textContent());
  await openLine(page, 6);
  await tap(page, "Add a forgotten change");
  await sheet(page).locator('[data-state="guilders"]').tap();
  await tap(page, "One more", "Correct", /^(Go on|Nothing changes)$/);
  await expect(guilders).toHaveText(String(without + 1));
  await expect(page.locator(".dock-question")).toContainText("card 4 of 4");

  await openLine(page, 3);
  await tap(page, /^Go back to here/);
  expect(await question(page)).toBe("drawn");
  await typeLines(page, "undo", "end", "0", "99");
  await openLine(page, 4);
  await tap(page, "1", "Done");
  await expect(page.locator(".ending h2")).toContainText(/automa/i);
  await tap(page, /^Undo/);
  await expect(page.locator(".game-end")).toContainText("The mend of line 4 is taken back");
});

test("a game keeps a half-given answer, and follows the language and a translating browser", async ({ page }) => {
  await begin(page, "#/new/bruges?seed=3&lang=it&start");
  await typeLines(page, "you", "52614");
  await tap(page, "rosso", "lavoratore: prezzo/6", "blu");
  await reload(page);
  await expect(page.locator(".answer .slot:not(.empty)")).toHaveCount(2);
  await expect(page.locator(".dock-question")).toContainText("Pesca");

  const address = page.url();
  await page.goto("#/settings");
  await page.getByRole("button", { name: "English" }).tap();
  await page.goto(address);
  await expect(page.locator(".dock-question")).toContainText("Draw 5");
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) text.replaceWith(Object.assign(document.createElement("font"), { innerText: text.data }));
  });
  await tap(page, "always: price/0", "red", "laurel: price/9", "purple", "once: price/3");
  await tap(page, "yellow", "worker: price/0", "It plays");
  await expect(piece(page, "points").locator(".piece-value")).toHaveText("6");
  await expect(page.locator(".dock-question")).toContainText("card 2 of 4");
});

test("the set-up's ticks outlast a reload, and a refusal stands beside its control", async ({ page }) => {
  await begin(page, "#/new/libertalia?seed=3&start");
  await page.getByRole("checkbox").nth(1).tap();
  await page.reload();
  await withoutTapGuard(page);
  await question(page);
  await expect(page.getByRole("checkbox").nth(0)).not.toBeChecked();
  await expect(page.getByRole("checkbox").nth(1)).toBeChecked();
  await tap(page, "All set up", "eye", "3", "8", "12", "17", "25", "31");
  expect(await question(page)).toBe("loot");
  await expect(piece(page, "hand").locator(".value-card").first()).toContainText("eye");

  await tap(page, "Type");
  expect(await typeLine(page, "gibberish")).toBe("loot");
  await expect(page.locator("form .refusal")).toBeInViewport();
  await expect(page.locator("input[name=line]")).toHaveValue("gibberish");
  await expectAccessible(page);
});

test("a wide screen is played with the keyboard alone", async ({ page }) => {
  await page.setViewportSize(WIDE);
  await begin(page);
  await page.getByRole("button", { name: "You", exact: true }).focus();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return question(page);
  };
  expect(await press("Enter")).toBe("dice");
  const nextRow = Array<string>(6).fill("Tab");
  for (let die = 1; die < 5; die++) await press("Enter", ...nextRow);
  expect(await press("Enter")).toBe("drawn");
  await expect(page.locator(".answer .pick").first()).toBeFocused();
  expect(await typeLine(page, "b12o n6w y9l n3w y12l")).toBe("turn");
  await expect(page.locator("input[name=line]")).toBeFocused();
  await press("Enter");

  const lefts = [];
  for (const part of [".game-log", ".dock", ".state"]) lefts.push((await page.locator(part).boundingBox())?.x ?? 0);
  expect(new Set(lefts).size).toBe(3);
  expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
  await expectAccessible(page);
});

test.describe("at 320 pixels, in German, with text at 200%", () => {
  test.use({ locale: "de-DE", viewport: { width: 320, height: 640 } });

  const cutOff = (page: Page) =>
    page.evaluate(() =>
      [...document.querySelectorAll(":is(.game, dialog) :is(button, p, input, .value-tag)")]
        .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
        .map((each) => each.outerHTML),
    );

  for (const game of ["bruges", "libertalia"]) {
    test(`nothing of ${game} is cut off`, async ({ page }) => {
      await begin(page, `#/new/${game}?seed=3&start`);
      await page.addStyleTag({ content: ":root { font-size: 200% }" });
      await expect(page.locator(".game.short")).toBeVisible();
      const tapper = new Tapper(page);
      for (let answers = 0; answers < 7; answers++) {
        await tapper.answer();
        expect(await cutOff(page)).toEqual([]);
      }
      await expectAccessible(page);
      for (const opener of [
        ".top-bar .game-tool",
        ".dock .game-tool",
        "[data-state=hand] .piece-name",
        ".top-bar > :last-child",
      ]) {
        await page.locator(opener).first().tap();
        await expect(sheet(page)).toBeVisible();
        expect(await cutOff(page)).toEqual([]);
        await tap(page, "Schließen");
      }
    });
  }
});
