// Prints the figures that benchmarks/app.py reports. Its arguments are a folder, and the command to compare with there.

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

const [folder, program = "", ...programArguments] = process.argv.slice(2);
const [GAME, SEED, REPEATS] = ["bruges", "3", 15];
const BETWEEN_TAPS_MS = 300;
const SETTLED = "[data-question]:not([aria-busy=true])";
const gzipped = (/** @type {Buffer[]} */ files) => files.reduce((sum, content) => sum + gzipSync(content).length, 0);

/** @param {Page} page */
async function engineReady(page) {
  const mark = await page.waitForFunction(() => performance.getEntriesByName("engine-ready")[0]?.startTime, null, {
    polling: 250,
  });
  return Number(await mark.jsonValue()) / 1000;
}

function terminalReady() {
  const began = performance.now();
  execFileSync(program, programArguments, { cwd: folder, input: "" });
  return (performance.now() - began) / 1000;
}

/** From handing in a line until the frame after its reply is drawn, storage included. @param {Page} page @param {string} line */
async function timeLine(page, line) {
  await page.locator("input[name=line]").fill(line);
  await page.waitForTimeout(BETWEEN_TAPS_MS);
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

/** @param {string} profile */
async function launch(profile) {
  const viewport = { width: 360, height: 640 };
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, viewport });
  context.setDefaultTimeout(120_000);
  return context.pages()[0] ?? context.newPage();
}

/** What an address fetches with every cache bypassed and the engine held back. @param {Page} page @param {string} url */
async function firstScreen(page, url) {
  /** @type {Buffer[]} */
  const fetched = [];
  site.change = (name, content) => {
    if (name.startsWith("engine/")) return new Promise(() => {});
    fetched.push(content);
    return content;
  };
  await page.goto("about:blank");
  await page.goto(url);
  await page.waitForTimeout(1500);
  return gzipped(fetched);
}

const site = await serveSite();
const lines = recorded("lines", GAME, SEED);
const profile = mkdtempSync(join(tmpdir(), "automa-"));
let page = await launch(profile);
try {
  await page.goto(`${site.url}#/new/${GAME}?seed=${SEED}&lang=en&start`);
  await page.waitForSelector(SETTLED);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const [game, firstVisit] = [page.url(), await heldMemory(page)];
  await page.context().close();

  page = await launch(profile);
  const emptyTab = await rendererMemory(page, Math.min);
  await page.goto(game);
  await page.waitForSelector(SETTLED);
  await page.getByRole("button", { name: "Type", exact: true }).click();
  const taps = [];
  for (const line of lines) taps.push(await timeLine(page, line));
  const memory = { firstVisit, emptyTab, uncollected: await rendererMemory(page), held: await heldMemory(page) };

  const [app, question, terminal] = /** @type {[number[], number[], number[]]} */ ([[], [], []]);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    await page.goto("about:blank");
    terminal.push(terminalReady());
    await page.goto(`${site.url}#/new/${GAME}?start`);
    app.push(await engineReady(page));
    await page.waitForSelector(SETTLED);
    question.push(await page.evaluate(() => performance.now() / 1000));
  }

  await (await page.context().newCDPSession(page)).send("Storage.clearDataForOrigin", {
    origin: new URL(site.url).origin,
    storageTypes: "service_workers,cache_storage",
  });
  await page.route("**/nothing", () => {}); // any route turns the browser's cache off
  const screens = {
    home: await firstScreen(page, site.url),
    "set-up": await firstScreen(page, `${site.url}#/new/${GAME}`),
    game: await firstScreen(page, game),
  };

  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const dist = gzipped(files.map((file) => readFileSync(join(file.parentPath, file.name))));
  console.log(JSON.stringify({ screens, dist, app, question, terminal, taps, memory }));
} finally {
  await page.context().close();
  site.close();
  rmSync(profile, { recursive: true });
}
