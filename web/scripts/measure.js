// Prints the figures that benchmarks/app.py reports. Its arguments are one of `FIGURES`, and what that is given, as JSON.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { recorded } from "./recordings.js";
import { DIST, serveSite } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @typedef {{ backups: string[], baseline: string, folder: string, command: string[], games: number, links: string[] }} Given */

const [GAME, SEED] = ["bruges", "3"];
const CALM_MS = 400;
const BETWEEN_TAPS_MS = 300;
const SETTLED = "[data-question]:not([aria-busy=true])";
const gzipped = (/** @type {Buffer[]} */ files) => files.reduce((sum, content) => sum + gzipSync(content).length, 0);

const now = () => performance.now() / 1000;

/** @type {(() => unknown)[]} */
const tidying = [];

/** @param {string} profile */
async function launch(profile) {
  const viewport = { width: 360, height: 640 };
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, viewport, locale: "en" });
  context.setDefaultTimeout(300_000);
  tidying.push(() => context.close());
  return context.pages()[0] ?? context.newPage();
}

/** A site and a browser's profile, both new. */
async function newDevice(folder = DIST) {
  const [site, profile] = [await serveSite(undefined, folder), mkdtempSync(join(tmpdir(), "automa-"))];
  tidying.push(site.close, () => rmSync(profile, { recursive: true }));
  return { site, profile, page: await launch(profile) };
}

const storedOffline = (/** @type {Page} */ page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** It runs in the page, and marks the frame after each change. @param {string} settled */
function markFrames(settled) {
  const watcher = new MutationObserver(() => {
    const names = ["drawn", ...(document.querySelector(settled) ? ["asked"] : [])];
    requestAnimationFrame(() => setTimeout(() => names.map((name) => performance.mark(name))));
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** Seconds since the page was opened. @param {Page} page @param {string} name */
async function marked(page, name, at = 0) {
  const time = (/** @type {[string, number]} */ [name, at]) => performance.getEntriesByName(name).at(at)?.startTime;
  const found = await page.waitForFunction(time, /** @type {[string, number]} */ ([name, at]), { polling: 250 });
  return Number(await found.jsonValue()) / 1000;
}

/** Waits until nothing is busy or changes any more, and gives the time of the last change. @param {Page} page */
async function calm(page) {
  const isCalm = (/** @type {number} */ span) => {
    const last = Math.max(...performance.getEntriesByType("mark").map((mark) => mark.startTime));
    const busy = document.querySelectorAll("[aria-busy=true], [role=progressbar]:not([aria-valuenow])");
    return performance.now() - last > span && ![...busy].some((each) => each.checkVisibility());
  };
  await page.waitForFunction(isCalm, CALM_MS, { polling: 100 });
  return marked(page, "drawn", -1);
}

/** @param {Page} page @param {string} backup */
async function restoreBackup(page, backup) {
  await page.locator("input[type=file]").setInputFiles(backup);
  await page.waitForFunction(() => document.body.textContent?.includes("Games added"), null, { polling: 50 });
}

/** The app as it is from the second visit on, with that backup restored and checked. @param {string} [backup] */
async function installed(backup, folder = DIST) {
  const { site, page } = await newDevice(folder);
  await page.addInitScript(markFrames, SETTLED);
  const open = async (/** @type {string} */ address) => {
    await page.goto("about:blank");
    await page.goto(site.url + address);
    await marked(page, "engine-ready");
  };
  await open("");
  await storedOffline(page);
  await open("");
  if (backup) await restoreBackup(page, backup);
  await calm(page);
  return { page, open };
}

/** @typedef {Awaited<ReturnType<typeof installed>>} App */

/** @param {string[]} backups */
async function installedWith(backups) {
  const apps = [];
  for (const backup of backups) apps.push(await installed(backup));
  return apps;
}

/**
 * The times of each app. They take turns.
 * @param {App[]} apps @param {number} repeats @param {(app: App, at: number) => Promise<number>} time
 */
async function inTurn(apps, repeats, time) {
  const times = apps.map(() => /** @type {number[]} */ ([]));
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [at, app] of apps.entries()) {
      times[at]?.push(await time(app, at));
      await app.page.goto("about:blank");
    }
  }
  return times;
}

/** From handing in a line until the frame after its reply is drawn, storage included. @param {Page} page @param {string} line */
async function timeLine(page, line, pause = 0) {
  await page.locator("input[name=line]").fill(line);
  await page.waitForTimeout(pause);
  return page.evaluate(async (settled) => {
    const began = performance.now();
    await new Promise((answered) => {
      const watcher = new MutationObserver(() => document.querySelector(settled) && answered(watcher.disconnect()));
      watcher.observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
      /** @type {HTMLInputElement} */ (document.querySelector("input[name=line]")).form?.requestSubmit();
    });
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return (performance.now() - began) / 1000;
  }, SETTLED);
}

/** Plays the game on screen to its end, and gives each line's time. @param {Page} page */
async function typeGame(page, pause = 0) {
  await page.waitForSelector(SETTLED);
  await page.getByRole("button", { name: "Type", exact: true }).click();
  const times = [];
  for (const line of recorded("lines", GAME, SEED)) times.push(await timeLine(page, line, pause));
  return times;
}

/**
 * The largest renderer is the page's, with its worker, and the smallest an empty tab's.
 * On Linux, the browser's shared code is left out.
 */
async function rendererMemory(/** @type {Page} */ page, which = Math.max) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kilobytes = (/** @type {{ id: number }} */ { id }) =>
    process.platform === "linux"
      ? Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1])
      : Number(execFileSync("ps", ["-o", "rss=", "-p", String(id)]));
  return 1024 * which(...processInfo.filter(({ type }) => type === "renderer").map(kilobytes));
}

/** With memory to spare, the browser is in no hurry to collect garbage. @param {Page} page */
async function heldMemory(page) {
  await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
  await page.waitForTimeout(1500);
  return rendererMemory(page);
}

/** The sizes, the taps of one game, and the memory after it. */
async function play() {
  let { site, profile, page } = await newDevice();
  await page.goto(`${site.url}#/new/${GAME}?seed=${SEED}&lang=en&start`);
  await page.waitForSelector(SETTLED);
  await storedOffline(page);
  const [game, firstVisit] = [page.url(), await heldMemory(page)];
  await page.context().close();

  page = await launch(profile);
  const emptyTab = await rendererMemory(page, Math.min);
  await page.goto(game);
  const taps = await typeGame(page, BETWEEN_TAPS_MS);
  const memory = { firstVisit, emptyTab, uncollected: await rendererMemory(page), held: await heldMemory(page) };

  await (await page.context().newCDPSession(page)).send("Storage.clearDataForOrigin", {
    origin: new URL(site.url).origin,
    storageTypes: "service_workers,cache_storage",
  });
  await page.route("**/nothing", () => {}); // any route turns the browser's cache off
  /** What an address fetches with every cache bypassed and the engine held back. @param {string} url */
  const firstScreen = async (url) => {
    /** @type {Buffer[]} */
    const fetched = [];
    await page.goto("about:blank");
    site.change = (name, content) => {
      if (name.startsWith("engine/")) return new Promise(() => {});
      fetched.push(content);
      return content;
    };
    await page.goto(url);
    await page.waitForTimeout(1500);
    return gzipped(fetched);
  };
  const screens = {
    home: await firstScreen(site.url),
    "set-up": await firstScreen(`${site.url}#/new/${GAME}`),
    game: await firstScreen(game),
  };

  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const dist = gzipped(files.map((file) => readFileSync(join(file.parentPath, file.name))));
  return { screens, dist, taps, memory };
}

/** From opening the app until a new game's first question is drawn. @param {Given} given */
async function start({ backups: [backup], folder, command: [program = "", ...words] }) {
  const { page, open } = await installed(backup);
  // The browser keeps the engine's compiled code only once that has run for a while.
  await open(`#/new/${GAME}?seed=${SEED}&lang=en&start`);
  await typeGame(page);
  await page.waitForTimeout(3000);
  const [terminal, ready, plain, varied] = /** @type {[number[], number[], number[], number[]]} */ ([[], [], [], []]);
  for (let repeat = 0; repeat < 10; repeat++) {
    await page.goto("about:blank");
    const began = now();
    execFileSync(program, words, { cwd: folder, input: "" });
    terminal.push(now() - began);
    await open(`#/new/${GAME}?lang=en&start`);
    plain.push(await marked(page, "asked"));
    ready.push(await marked(page, "engine-ready"));
    await open(`#/new/${GAME}?variant=rule-0&start`);
    varied.push(await marked(page, "asked"));
  }
  return { terminal, ready, plain, varied };
}

/** It runs in the page: hands in the typed name, and goes home as soon as the rules have taken it. */
async function renameAndGoHome(/** @type {string} */ name) {
  const shown = (/** @type {string} */ selector) =>
    new Promise((found) => {
      const isThere = () => [...document.querySelectorAll(selector)].some((each) => each.textContent === name);
      const watcher = new MutationObserver(() => isThere() && found(watcher.disconnect()));
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
  performance.mark("edit");
  /** @type {HTMLElement} */ (document.activeElement).blur();
  await shown(".workshop-title b");
  performance.mark("leave");
  location.hash = "#/";
  await shown(".home-row b");
}

/** @param {Given} given */
async function houseRules({ backups }) {
  const apps = await installedWith(backups);
  const home = apps.map(() => /** @type {number[]} */ ([]));
  const edit = await inTurn(apps, 4, async ({ page, open }, at) => {
    const name = `Ours ${home[at]?.length}`;
    await open("");
    await page.evaluate(`location.hash = "#/workshop/${GAME}/rule/rule-0"`);
    await page.locator(".workshop-title").click();
    await page.getByRole("dialog").getByLabel("Name").fill(name);
    await page.waitForTimeout(1500); // the engine for comparisons starts meanwhile
    await page.evaluate(renameAndGoHome, name);
    const drawn = await calm(page);
    home[at]?.push(drawn - (await marked(page, "leave")));
    return drawn - (await marked(page, "edit"));
  });

  for (const { page, open } of apps) {
    await open(`#/new/${GAME}?variant=rule-0&start`);
    await marked(page, "asked");
    await page.addInitScript(() => {
      const goOn = () => /** @type {HTMLElement | null} */ (document.querySelector(".home:not([hidden]) .home-last a"));
      new MutationObserver(() => goOn()?.click()).observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
      });
    });
  }
  const goOn = await inTurn(apps, 5, async ({ page, open }) => {
    await open("");
    return marked(page, "asked");
  });
  return { edit, home, goOn };
}

/** @param {Given} given */
async function restore({ backups: [backup = ""], baseline, games }) {
  const apps = [await installed(), await installed(undefined, baseline)];
  const steps = new Set();
  const times = await inTurn(apps, 1, async ({ page }, at) => {
    await page.evaluate(() => {
      const bar = () => document.querySelector("[role=progressbar]")?.getAttribute("aria-valuenow");
      const watcher = new MutationObserver(() => performance.mark("progress", { detail: bar() }));
      watcher.observe(document.body, { subtree: true, attributeFilter: ["aria-valuenow"] });
    });
    const began = now();
    await restoreBackup(page, backup);
    const taken = now() - began;
    await page.getByText(`Games added: ${games}.`).waitFor({ timeout: 5000 });
    const shown = await page.evaluate("performance.getEntriesByName('progress').map((mark) => mark.detail)");
    if (at === 0) for (const step of /** @type {unknown[]} */ (shown)) steps.add(step);
    return taken;
  });
  return { times, steps: steps.size };
}

/** From the tap until the last of the games is shown. @param {Given} given */
async function comparison({ baseline }) {
  return inTurn([await installed(), await installed(undefined, baseline)], 2, async ({ page, open }) => {
    await open(`#/compare/${GAME}?level=hard&games=2000`);
    const button = page.getByRole("button", { name: "Play both ways" });
    await button.waitFor();
    await page.waitForTimeout(2000); // its engine loads the rules while the player reads
    await button.evaluate((/** @type {HTMLElement} */ element) => performance.mark("tap") && element.click());
    await page.waitForSelector("[data-comparison=resting][data-games='2000']");
    return (await calm(page)) - (await marked(page, "tap"));
  });
}

/** By their folders. */
const SCREENS = {
  home: "#/",
  new: `#/new/${GAME}?variant=many`,
  game: `#/new/${GAME}?variant=many&start`,
  rules: `#/rules/${GAME}?variant=many`,
  compare: `#/compare/${GAME}?variant=many`,
  open: "#/open/LINK",
  settings: "#/settings",
  workshop: `#/workshop/${GAME}`,
  "workshop, the forms": `#/workshop/${GAME}/rule/many`,
  "workshop/text": `#/workshop/${GAME}/text?file=${GAME}/variants/many.yaml`,
  "workshop/make": "#/workshop/rival/make",
  "workshop/cards": "#/workshop/rival/cards",
};

/** From following a link, with the engine ready, until the screen is whole. @param {Given} given */
async function screens({ backups, links }) {
  const apps = await installedWith(backups);
  /** @type {Record<string, number[][]>} */
  const times = {};
  for (const [name, address] of Object.entries(SCREENS)) {
    times[name] = await inTurn(apps, 1, async ({ page, open }, at) => {
      await open("#/nowhere");
      await page.evaluate(
        (hash) => performance.mark("go") && location.assign(hash),
        address.replace("LINK", links[at] ?? ""),
      );
      const taken = (await calm(page)) - (await marked(page, "go"));
      const [alert] = await page.getByRole("alert").allTextContents();
      if (alert) throw new Error(`${name} shows: ${alert}`);
      return taken;
    });
  }
  return times;
}

/** @type {Record<string, (given: Given) => Promise<unknown>>} */
const FIGURES = { play, start, houseRules, restore, comparison, screens };
const [figure = "", given = "{}"] = process.argv.slice(2);
try {
  console.log(JSON.stringify(await FIGURES[figure]?.(JSON.parse(given))));
} finally {
  for (const tidy of tidying.reverse()) await tidy();
}
