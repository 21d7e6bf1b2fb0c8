import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { callEngine, expect, question, test, withoutTapGuard } from "./app";
import { DUEL, downloaded, ENGINE, inspect, pick, RICH } from "./picking";

test.setTimeout(400_000);
const DECK = readFileSync(new URL("../../../rulesets/libertalia/variants/solo_deck.csv", import.meta.url), "utf8");
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

async function guilders(page: Page, variant: string) {
  const { view } = await callEngine(page, "start", { rules: { game: "bruges", variants: [variant] }, lang: "en" });
  return view.state.find(({ name }) => name === "guilders")?.value;
}

/** Reads the QR code off a picture of the screen, as a camera would. */
async function scanned(page: Page): Promise<string | undefined> {
  const picture = (await page.getByRole("img", { name: /QR code/ }).screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (each) => each.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    return { pixels: canvas?.getImageData(0, 0, width, height).data.join() ?? "", width, height };
  }, picture);
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), width, height)?.data;
}

async function deleteOwn(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name: `More for ${name}`, exact: true }).click(ENGINE);
  await button(page, "Delete").click();
  await expect(page.getByRole("button", { name: `More for ${name}`, exact: true })).toBeHidden();
}

test("picked files are kept, replace nothing silently, or change nothing", async ({ page }) => {
  await page.goto("#/");
  await withoutTapGuard(page);
  await expect(await pick(page, "Copy (2).yaml.txt", RICH)).toContainText("“rich” for Bruges is ready");
  await expect(await pick(page, "newer.yaml", RICH.replace("9", "7"))).toContainText("earlier version is set aside");
  await expect(page.getByText("It starts <b>richer</b>.")).toHaveCount(2);
  await inspect(page, "import-replaced");
  expect(await guilders(page, "rich")).toBe(7);
  await button(page, "More for rich, set aside").click();
  await button(page, "Use this version").click();
  await expect.poll(() => guilders(page, "rich"), ENGINE).toBe(9);

  const faulty = await pick(page, "slip.yaml", RICH.replace("guilders", "guilder"));
  await expect(faulty).toContainText(/not imported.*slip.yaml, line 6.*Did you mean guilders/);
  await inspect(page, "import-faulty");
  await expect(await pick(page, "photo.jpg", Buffer.from([255, 216, 255, 0]))).toContainText("holds no rules");
  await expect(await pick(page, "film.zip", Buffer.alloc(20_000_001))).toContainText("larger than 20 MB");
  await expect(await pick(page, "cut.automa", '{"format":2,')).toContainText("not imported");
  expect(await guilders(page, "rich")).toBe(9);

  const table = await pick(page, "Mappe1.csv", DECK.replace("1,,7,11,", "1,,7,12,").replaceAll(",", ";"));
  await table.getByRole("link", { name: "Play with it" }).click();
  await expect(page.getByRole("checkbox", { name: /Play with your own table/ })).toBeChecked(ENGINE);
  await expect(page.getByText("Stand-in data")).toBeHidden();
  await button(page, "Start the game").click();
  await question(page);
  const address = page.url();
  await page.goto("#/");
  await page.locator(".home-last").getByRole("button").click();
  const save = await downloaded(page, "Export the game");
  expect(save.content.toString()).toContain("own-tables/solo_deck.csv");
  await page.locator("input[type=file]").setInputFiles({ name: "game", mimeType: "text/plain", buffer: save.content });
  await expect(page).toHaveURL(address, ENGINE);

  await page.goto("#/");
  await pick(page, "duel.yaml", DUEL);
  await pick(page, "kind.yaml", "format: 1\nid: kind\nextends: duel\nset: {bonus: 0}\n");
  await pick(page, "duel-2.yaml", DUEL.replaceAll("bonus", "extra"));
  await expect(page.locator(".home-faulty")).toContainText(/kind.*Cannot be used.*bonus/, ENGINE);
  await inspect(page, "home-own");
});

test("a house rule travels by link and QR code, and is kept only when asked", async ({ page }) => {
  await page.goto("#/");
  await withoutTapGuard(page);
  await pick(
    page,
    "rich.yaml",
    `${RICH}  grids.turn.scenarios.threat.some.do: [threat, guilders]\nset: {reputation_limit: 6}\n`,
  );
  await button(page, "More for rich").click(ENGINE);
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue(ENGINE);
  await inspect(page, "share");
  expect(await scanned(page)).toBe(link);
  await expect(page.getByText("Some messengers")).toBeHidden();
  expect((await downloaded(page, "Save rich.yaml")).content.toString()).toContain(RICH);

  await page.keyboard.press("Escape");
  await pick(page, "mine.yaml", RICH.replace("9", "7"));
  await page.goto(link);
  await expect(page.getByText("It replaces nothing")).toBeVisible(ENGINE);
  await expect(page.locator(".link-changes li").first()).toHaveText(
    /pays for a reputation step\s*Before\s*4\.\s*After\s*6/,
  );
  await expect(page.locator(".link-changes li").first()).toBeInViewport();
  await expect(button(page, "Keep it")).toBeInViewport();
  await inspect(page, "link");
  await button(page, "No, thanks").click();
  await expect(guilders(page, "rich-2")).rejects.toThrow();
  await page.getByRole("link", { name: "Paste a link" }).click();
  await page.getByRole("textbox").fill("https://example.org/");
  await expect(page.getByText("no link to shared rules")).toBeVisible();
  await page.getByRole("textbox").fill(`Try this: ${link}. Anna`);
  await button(page, "Keep it").click(ENGINE);
  await expect(page.getByRole("checkbox", { name: /^rich-2/ })).toBeChecked(ENGINE);
  expect([await guilders(page, "rich"), await guilders(page, "rich-2")]).toEqual([7, 9]);

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("incomplete or damaged", ENGINE);
  await inspect(page, "link-cut");

  const files = { "slip.yaml": btoa(RICH.replace("id: rich", "id: slip").replace("guilders", "guilder")) };
  await callEngine(page, "put_files", { files });
  const faulty = await callEngine(page, "share", { id: "slip" });
  await callEngine(page, "remove_files", { names: ["slip.yaml"] });
  await page.goto(`#/open/${faulty.link}`);
  await expect(page.getByRole("alert")).toContainText("slip.yaml, line 6", ENGINE);
  await inspect(page, "link-faulty");
  await button(page, "Open it in the editor").click();
  await expect(page).toHaveURL(/#\/workshop\/bruges\/text\?file=bruges%2Fvariants%2Fslip.yaml&line=6$/);
  await page.goto("#/");
  await button(page, "More for slip").click();
  expect((await downloaded(page, "Export")).content.toString()).toContain("state.guilder.start");
});

test("a zip and a backup bring everything back", async ({ page, browser, site }) => {
  await page.goto("#/");
  await withoutTapGuard(page);
  await pick(page, "duel.yaml", `${DUEL}# ${randomBytes(1500).toString("hex")}\n`);
  await pick(page, "kind.yaml", "format: 1\nid: kind\nextends: duel\nset: {bonus: 0}\n");
  await button(page, "More for Duel").click(ENGINE);
  await button(page, "Share").click();
  await expect(page.getByText("It holds 2 files")).toBeVisible(ENGINE);
  await expect(page.getByText("Some messengers cut a link")).toBeVisible();
  const zip = await downloaded(page, "Save duel.zip");
  await page.keyboard.press("Escape");
  await deleteOwn(page, "Duel");
  await pick(page, zip.name, zip.content);
  await page.goto("#/new/duel");
  await page.getByRole("radio", { name: "fierce" }).check(ENGINE);
  await page.getByRole("checkbox", { name: /^kind/ }).check();
  await button(page, "Start the game").click();
  await question(page);
  await page.goto("#/");
  const backup = await downloaded(page, "Back up everything");
  await page.close();

  const other = await (await browser.newContext({ baseURL: site.url })).newPage();
  await other.goto("#/");
  await expect(await pick(other, "cut.json", backup.content.subarray(0, 900))).toContainText("damaged or incomplete");
  await expect(await pick(other, backup.name, backup.content)).toContainText(
    "Games added: 1. Rules and tables added: 2.",
  );
  await expect(other.getByRole("link", { name: /Duel.*fierce · kind.*Go on/ })).toBeVisible();
  await pick(other, "kind.yaml", "format: 1\nid: kind\nextends: duel\nset: {bonus: 3}\n");
  await expect(await pick(other, "again.json", backup.content)).toContainText(/Games added: 0.*differ from yours: 1/);
  await other.goto("#/new/duel");
  await expect(other.getByRole("checkbox", { name: /^kind/ })).toBeChecked(ENGINE);
  await other.context().close();
});
