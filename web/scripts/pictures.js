// Writes the README's picture from the built site: `make pictures`.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serveSite } from "./server.js";

const PICTURE = join(import.meta.dirname, "../../docs/app.png");
const PHONE = { width: 360, height: 640 };
const BRUGES = ["", "52614", "r6w b0a r9l p3o y0w", "", ""];

const site = await serveSite();
const browser = await chromium.launch(launchOptions);

/**
 * A phone's screen after these lines.
 * @param {string} address @param {string[]} lines @param {{ dark?: boolean, why?: boolean }} [options]
 */
async function screen(address, lines, { dark = false, why = false } = {}) {
  const page = await browser.newPage({
    locale: "en-GB",
    colorScheme: dark ? "dark" : "light",
    reducedMotion: "reduce",
  });
  const settled = () => page.waitForSelector("[data-question]:not([aria-busy=true])", { timeout: 120_000 });
  await page.goto(site.url + address);
  for (const line of lines) {
    await settled();
    await page.fill("input[name=line]", line);
    await page.press("input[name=line]", "Enter");
  }
  await settled();
  await page.setViewportSize(PHONE);
  if (why) await page.getByText("Why?", { exact: true }).last().click();
  await page.evaluate("document.activeElement?.blur()");
  await page.waitForTimeout(1500);
  const picture = await page.screenshot();
  await page.close();
  return `<img src="data:image/png;base64,${picture.toString("base64")}">`;
}

const screens = [
  await screen("#/new/bruges?seed=3&start", BRUGES.slice(0, 1)),
  await screen("#/new/bruges?seed=3&start", BRUGES),
  await screen("#/new/bruges?seed=3&start", BRUGES, { why: true }),
  await screen("#/new/libertalia?seed=3&start", ["3 8e 12 17e 25 31", "chr sab mmr hab", "14 22 r2"], { dark: true }),
];
const sheet = await browser.newPage({
  viewport: { width: screens.length * (PHONE.width + 16), height: PHONE.height + 16 },
});
const style = "body { display: flex; margin: 0 } img { margin: 8px; border-radius: 18px; outline: 2px solid #8a8375 }";
await sheet.setContent(`<style>${style}</style>${screens.join("")}`);
await sheet.screenshot({ path: PICTURE, omitBackground: true });
await browser.close();
site.close();
