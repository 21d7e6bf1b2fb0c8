// Plays a whole game of the built site in WebKit and in Firefox, reloading halfway. It is no part of `make test`.
// It needs Debian's webkit2gtk-driver, firefox-esr and xvfb, and geckodriver:
//   xvfb-run node scripts/other-browsers.js [webkit] [firefox]
// It leaves a picture of each ending in test-results/.

import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { recorded } from "./recordings.js";
import { serveSite } from "./server.js";

const [GAME, SEED] = ["bruges", "3"];
const PICTURES = join(import.meta.dirname, "../test-results");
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

/** @param {ReturnType<typeof webDriver>} command @param {string} url @param {string[]} lines */
async function playThrough(command, url, lines) {
  const run = (/** @type {string} */ script) => command("/execute/sync", { script: `return ${script}`, args: [] });
  const settled = `document.querySelector("[data-question]:not([aria-busy=true])")`;
  const question = async () => (await until("the engine", () => run(`${settled} && [${settled}.dataset.question]`)))[0];

  await command("/window/rect", { width: 1280, height: 900 });
  await command("/url", { url: `${url}#/new/${GAME}?seed=${SEED}&lang=en&start` });
  for (const [at, line] of lines.entries()) {
    const waiting = await question();
    if (!waiting) throw new Error(`The game ended after ${at} of ${lines.length} lines.`);
    if (at === Math.floor(lines.length / 2)) {
      await command("/refresh", {});
      if ((await question()) !== waiting) throw new Error("A reload changed the question.");
    }
    const [field] = Object.values(await command("/element", { using: "css selector", value: "input[name=line]" }));
    await command(`/element/${field}/value`, { text: line + ENTER });
  }
  if (await question()) throw new Error("The game is not over.");
  // Firefox's driver reloads past the service worker, so the page is opened anew. Back must lead to the game.
  await command("/url", { url: `${url}?again` });
  await until("the app to be stored for offline use", () => run("Boolean(navigator.serviceWorker.controller)"));
  await command("/back", {});
  await question();
  return run(`{ readyMs: Math.round(performance.getEntriesByName("engine-ready")[0].startTime),
    alerts: document.querySelectorAll("[role=alert]").length }`);
}

const site = await serveSite();
const lines = recorded("lines", GAME, SEED);
const named = process.argv.slice(2);
mkdirSync(PICTURES, { recursive: true });

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const port = await freePort();
  const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  const root = webDriver(`http://127.0.0.1:${port}`);
  try {
    await until(driver, () => root("/status").catch(() => null));
    const session = await root("/session", { capabilities: { alwaysMatch: capabilities } });
    const command = webDriver(`http://127.0.0.1:${port}/session/${session.sessionId}`);
    try {
      const seen = await playThrough(command, site.url, lines);
      console.log(`${name} ${session.capabilities.browserVersion}: ${lines.length} lines to the end`, seen);
    } finally {
      writeFileSync(join(PICTURES, `${name}.png`), await command("/screenshot"), "base64");
      await command("", undefined, "DELETE");
    }
  } catch (problem) {
    console.error(`${name}: ${problem}`);
    process.exitCode = 1;
  } finally {
    running.kill();
  }
}
site.close();
