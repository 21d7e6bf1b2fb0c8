// Writes the manual's pictures from the built site: `make pictures`.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serveSite } from "./server.js";

const DOCS = join(import.meta.dirname, "../../docs");
const PHONE = { width: 360, height: 640 };
const NEW_BRUGES = "#/new/bruges?seed=3&start";
const LIBERTALIA = ["3 8e 12 17e 25 31", "chr sab mmr hab", "14 22 r2"];
const BRUGES = ["", "52614", "r6w b0a r9l p3o y0w", "", ""];

const site = await serveSite();
const browser = await chromium.launch(launchOptions);

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
const settled = (page) => page.waitForSelector("[data-question]:not([aria-busy=true])");

/** Types them on a wide screen, which has the field. @param {Page} page @param {string[]} lines */
async function play(page, lines) {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const line of lines) {
    await settled(page);
    await page.fill("input[name=line]", line);
    await page.press("input[name=line]", "Enter");
  }
  await settled(page);
  await page.setViewportSize(PHONE);
}

/** @param {Page} page @param {(string | RegExp)[]} names */
async function tap(page, ...names) {
  for (const name of names)
    await page.getByRole("button", { name }).or(page.getByRole("link", { name })).first().click();
}

/** A phone's screen after these steps. @param {string} address @param {(page: Page) => Promise<unknown>} steps */
async function screen(address, steps, dark = false) {
  const colorScheme = dark ? "dark" : "light";
  const page = await browser.newPage({ locale: "en-GB", viewport: PHONE, colorScheme, reducedMotion: "reduce" });
  page.setDefaultTimeout(120_000);
  await page.goto(site.url + address);
  await steps(page);
  await page.evaluate("document.activeElement?.blur()");
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2500);
  const picture = await page.screenshot();
  await page.close();
  return `<img src="data:image/png;base64,${picture.toString("base64")}">`;
}

/** @param {string} name @param {string[]} screens */
async function sideBySide(name, screens) {
  const viewport = { width: screens.length * (PHONE.width + 16), height: PHONE.height + 16 };
  const sheet = await browser.newPage({ viewport });
  const style =
    "body { display: flex; margin: 0 } img { margin: 8px; border-radius: 18px; outline: 2px solid #8a8375 }";
  await sheet.setContent(`<style>${style}</style>${screens.join("")}`);
  await sheet.screenshot({ path: join(DOCS, name), omitBackground: true });
}

const ready = (/** @type {Page} */ page) => page.waitForFunction(() => performance.getEntriesByName("engine-ready")[0]);

/** @param {Page} page */
async function aPriorityList(page) {
  await tap(page, "New house rule", /^Priorities/);
  const list = page.locator('[data-group="priorities.discard.prefer"]');
  await list.evaluate((element) => element.scrollIntoView({ block: "center" }));
  return list;
}

await sideBySide("app.png", [
  await screen(NEW_BRUGES, (page) => play(page, BRUGES.slice(0, 1))),
  await screen(NEW_BRUGES, (page) => play(page, BRUGES)),
  await screen(NEW_BRUGES, (page) => play(page, BRUGES).then(() => page.getByText("Why?").last().click())),
  await screen("#/new/libertalia?seed=3&start", (page) => play(page, LIBERTALIA), true),
]);
await sideBySide("screens.png", [
  await screen(NEW_BRUGES, (page) => play(page, BRUGES).then(() => page.goto(`${site.url}#/`))),
  await screen("#/new/libertalia", ready),
  await screen(NEW_BRUGES, settled),
  await screen(NEW_BRUGES, (page) => play(page, BRUGES).then(() => tap(page, "Actions"))),
]);
await sideBySide("workshop.png", [
  await screen("#/workshop/bruges", aPriorityList),
  await screen("#/workshop/bruges", async (page) => (await aPriorityList(page)).getByText("Add a preference").click()),
  await screen("#/compare/bruges?variant=ambitious&seed=1&games=400", async (page) => {
    await tap(page, "Play both ways");
    await page.getByRole("button", { name: "Stop" }).waitFor();
    await page.getByRole("button", { name: "Stop" }).waitFor({ state: "detached" });
  }),
]);
await browser.close();
site.close();
