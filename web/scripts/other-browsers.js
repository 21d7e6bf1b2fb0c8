// Tries the built site in WebKit and in Firefox: a whole game with a reload halfway, a house rule by forms, and a backup
// that is restored where nothing is stored. It is no part of `make test`.
// It needs Debian's webkit2gtk-driver, firefox-esr and xvfb, and geckodriver:
//   xvfb-run node scripts/other-browsers.js [webkit] [firefox]
// It leaves each one's backup and a picture of its last screen in test-results/.

import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { recorded } from "./recordings.js";
import { serveSite } from "./server.js";

const [GAME, SEED] = ["bruges", "3"];
const RESULTS = join(import.meta.dirname, "../test-results");
const ENTER = "\uE007";

/** @type {Record<string, { driver: string, capabilities: object }>} */
const BROWSERS = {
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
};

/** @returns {Promise<number>} */
function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  return new Promise((resolve) =>
    probe.on("listening", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
      probe.close(() => resolve(port));
    }),
  );
}

/** @template Found @param {string} what @param {() => Promise<Found>} look */
async function until(what, look) {
  for (const end = Date.now() + 180_000; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** @param {string} base */
function webDriver(base) {
  const headers = { "Content-Type": "application/json" };
  /** @param {string} path @param {object} [body] */
  return async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, { method, headers, body: body ? JSON.stringify(body) : null });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
}

/** What a player does in one window. Elements are found by XPath, and waited for. @param {string} session */
function browserAt(session) {
  const command = webDriver(session);
  const run = (/** @type {string} */ script) => command("/execute/sync", { script: `return ${script}`, args: [] });
  /** It is tried again while the element is missing or covered. @param {string} path @param {string} action */
  const act = (path, action, body = {}) =>
    until(path, async () => {
      try {
        const [element] = Object.values(await command("/element", { using: "xpath", value: path }));
        await command(`/element/${element}/${action}`, body);
        return true;
      } catch {
        return false;
      }
    });
  const settled = `document.querySelector("[data-question]:not([aria-busy=true])")`;
  return {
    command,
    run,
    open: (/** @type {string} */ url) => command("/url", { url }),
    /** @param {string} path @param {string} text */
    type: (path, text) => act(path, "value", { text }),
    /** @param {string} words Of a button or a link. In a sheet, only the sheet's count. */
    async tap(words) {
      await until("the engine", () => run(`!document.querySelector("[aria-busy=true], .tap-shield")`));
      const isNamed = `descendant::text()[normalize-space()="${words}"] or @aria-label="${words}"`;
      await act(`//*[self::button or self::a][${isNamed}][ancestor::dialog or not(//dialog)]`, "click");
    },
    sees: (/** @type {RegExp} */ words) =>
      until(String(words), async () => words.test(await run("document.body.textContent"))),
    question: async () => (await until("the engine", () => run(`${settled} && [${settled}.dataset.question]`)))[0],
  };
}

/** @typedef {ReturnType<typeof browserAt>} Browser */

/** @param {Browser} browser @param {string} url @param {string[]} lines */
async function playThrough({ command, run, open, type, question }, url, lines) {
  await command("/window/rect", { width: 1280, height: 900 });
  await open(`${url}#/new/${GAME}?seed=${SEED}&lang=en&start`);
  for (const [at, line] of lines.entries()) {
    const waiting = await question();
    if (!waiting) throw new Error(`The game ended after ${at} of ${lines.length} lines.`);
    if (at === Math.floor(lines.length / 2)) {
      await command("/refresh", {});
      if ((await question()) !== waiting) throw new Error("A reload changed the question.");
    }
    await type("//input[@name='line']", line + ENTER);
  }
  if (await question()) throw new Error("The game is not over.");
  // Firefox's driver reloads past the service worker, so the page is opened anew. Back must lead to the game.
  await open(`${url}?again`);
  await until("the app to be stored for offline use", () => run("Boolean(navigator.serviceWorker.controller)"));
  await command("/back", {});
  await question();
  return run(`{ readyMs: Math.round(performance.getEntriesByName("engine-ready")[0].startTime),
    alerts: document.querySelectorAll("[role=alert]").length }`);
}

/** Its game must then begin with one guilder more than the printed five. @param {Browser} browser @param {string} url */
async function makeHouseRule({ open, tap, sees, question }, url) {
  await open(`${url}#/workshop/${GAME}`);
  for (const words of ["New house rule", "At the start", "Guilders", "One more", "Done"]) await tap(words);
  await sees(/1 change/);
  await tap("Play");
  await question();
  await sees(/6\W*guilders|guilders\W*6/i);
}

/** WebDriver has no hold on downloads, so the file is taken from the link. @param {Browser} browser @param {string} url */
async function backUp({ open, run, tap }, url) {
  await open(`${url}#/`);
  await run(`void (HTMLAnchorElement.prototype.click = () => {},
    URL.createObjectURL = (file) => void file.text().then((text) => (window.backup = text)))`);
  await tap("Back up everything");
  return until("the backup", () => run("window.backup"));
}

/** @param {Browser} browser @param {string} url @param {string} file */
async function restore({ open, run, type, tap, sees, question }, url, file) {
  await open(url);
  await type("//input[@type='file']", file);
  await sees(/Games added: 2\. Rules and tables added: 1\./);
  await run("scrollTo(0, 0)"); // Firefox's driver would leave the link under the top bar
  await tap("Go on");
  await question();
  await sees(/6\W*guilders|guilders\W*6/i);
}

// Another port has storage of its own.
const [site, elsewhere] = [await serveSite(), await serveSite()];
const lines = recorded("lines", GAME, SEED);
const named = process.argv.slice(2);
mkdirSync(RESULTS, { recursive: true });

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const port = await freePort();
  const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  const root = webDriver(`http://127.0.0.1:${port}`);
  try {
    await until(driver, () => root("/status").catch(() => null));
    const session = await root("/session", { capabilities: { alwaysMatch: capabilities } });
    const browser = browserAt(`http://127.0.0.1:${port}/session/${session.sessionId}`);
    try {
      const seen = await playThrough(browser, site.url, lines);
      console.log(`${name} ${session.capabilities.browserVersion}: ${lines.length} lines to the end`, seen);
      const backup = join(RESULTS, `${name}-backup.json`);
      await makeHouseRule(browser, site.url);
      writeFileSync(backup, await backUp(browser, site.url));
      await restore(browser, elsewhere.url, backup);
      console.log(`${name}: a house rule was made and played, and came back from a backup with both games`);
    } finally {
      writeFileSync(join(RESULTS, `${name}.png`), await browser.command("/screenshot"), "base64");
      await browser.command("", undefined, "DELETE");
    }
  } catch (problem) {
    console.error(`${name}: ${problem}`);
    process.exitCode = 1;
  } finally {
    running.kill();
  }
}
site.close();
elsewhere.close();
