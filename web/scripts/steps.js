// Photographs each kind of step of the shipped games, on a phone and on a laptop, and names those that scroll.
// After `make site`: node scripts/steps.js FOLDER [LANGUAGE] [EVENING...]

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serveSite } from "./server.js";

const [folder = ".", lang = "de", ...wanted] = process.argv.slice(2);
const SCREENS = { phone: { width: 360, height: 640 }, laptop: { width: 1366, height: 768 } };
const LOOT = "chest hook relic, saber hook barrel, map map relic, hook amulet barrel";
const LARGE = "@.answer-foot .primary";

/** An address, and lines to type. One with an @ is a button to tap, and one with a ! gets no picture. */
const EVENINGS = {
  bruges: `bruges? | ${LARGE} | automa | 52614 | @.answer .pick
    | red 6 worker, blue 0 worker, red 9 laurel, purple 3 once, yellow 0 always
    | !houses = 3, persons = red 0 worker, blue 3 worker, yellow 6 laurel
    | !note 1 look at the top card | !note 2 guilders +2 | | | ! | ! | ${LARGE} | ${LARGE} | | ran out | 66611`,
  ending: "bruges? | ! | !houses = 1, persons = red 0 laurel | end | 4 | 7 | @.digit | 29 | 3",
  guide: `libertalia?variant=quick& | ${LARGE} | @.answer .pick | ${LOOT} | | priority barrel | ! | ! |
    | @.digit | @.key.ok | @.digit | 31 27 | !voyage = 3 | !${LOOT}, map map map, saber saber relic | !day = 6 | !
    | 27 31 | you`,
  tracking: `libertalia? | ${LARGE} | 3 8e 12 17e 25 31 | ${LOOT} | @.answer .pick | @.answer .pick | 25 22 2< | you |
    | @.answer .pick | ${LARGE} | 31 9 >1 | | saber | ${LARGE} | !day = 4 | !12 9 >1 | ! | map | 31 27
    | 1 2 4 5 6 7 | ${LOOT}, map map map | 3 4`,
  own_deck: `libertalia?variant=program-deck& | ${LARGE} | ${LOOT} | 28 | @.answer-other | | @.answer .pick
    | ${LARGE}`,
};

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ locale: lang, viewport: SCREENS.laptop, reducedMotion: "reduce" });
page.setDefaultTimeout(120_000);

/** @param {string} name */
async function photograph(name) {
  for (const [screen, size] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    await page.waitForSelector(screen === "phone" ? ".game.narrow" : ".game.wide");
    await page.screenshot({ path: `${folder}/${screen}-${name}.png` });
    const over = await page.locator(".game-middle").evaluate((box) => box.scrollHeight - box.clientHeight);
    if (over > 0) console.log(`${screen}-${name} scrolls by ${over} pixels.`);
  }
}

/** @param {string} line */
async function enter(line) {
  if (line.startsWith("@")) {
    await page.setViewportSize(SCREENS.phone);
    await page.waitForSelector(".game.narrow");
    return page.locator(line.slice(1)).first().dispatchEvent("click", {}, { timeout: 10_000 });
  }
  await page.setViewportSize(SCREENS.laptop);
  await page.waitForSelector(".game.wide");
  await page.fill("input[name=line]", line.replace(/^!/, ""));
  await page.press("input[name=line]", "Enter");
}

for (const [evening, script] of Object.entries(EVENINGS)) {
  const [address, ...lines] = script.split("|").map((line) => line.trim());
  if (wanted.length > 0 && !wanted.includes(evening)) continue;
  await page.goto(`${site.url}#/`);
  await page.goto(`${site.url}#/new/${address}seed=3&lang=${lang}&start`);
  for (const [at, line] of [null, ...lines].entries()) {
    if (line !== null) await enter(line);
    await page.waitForSelector("[data-question]:not([aria-busy=true])");
    for (const refusal of await page.locator(".refusal").allInnerTexts()) console.log(`${evening} ${at}: ${refusal}`);
    if (!line?.startsWith("!")) await photograph(`${evening}-${String(at).padStart(2, "0")}`);
  }
}
await browser.close();
site.close();
