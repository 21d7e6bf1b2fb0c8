// Compiling Pyodide is half of what a test costs, and only the pages of one process can share that work. So tests take
// turns in one browser context, where a hidden page keeps the compiled code alive. They still share no storage, cache
// or service worker, because each has an origin of its own.

import { fileURLToPath } from "node:url";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "@playwright/test";

const WASM = fileURLToPath(import.meta.resolve("pyodide/pyodide.asm.wasm"));

/** What these do would outlast the test, so a context in which one was called is not used again. */
const LASTING = /^(add(Cookies|InitScript)|expose|grant|route|set(?!Offline))/;
/** Each of the clock's methods puts a false clock in place, and it has no performance marks. */
const LASTING_OF_CLOCK = /^(?!constructor$)/;

const idle = new Map<string, { context: BrowserContext; keeper: Page }>();

async function open(browser: Browser, options: BrowserContextOptions, site: string) {
  const context = await browser.newContext(options);
  const keeper = await context.newPage();
  await keeper.route("**/keeper", (route) => route.fulfill({ contentType: "text/html" }));
  await keeper.route("**/keeper.wasm", (route) => route.fulfill({ path: WASM, contentType: "application/wasm" }));
  await keeper.goto(new URL("/keeper", site).href);
  await keeper.evaluate("WebAssembly.compileStreaming(fetch('keeper.wasm')).then((code) => { window.kept = code })");
  return { context, keeper };
}

/** Calls `onCall` before each method whose name fits. */
function watch(target: object, names: RegExp, onCall: () => void): void {
  const methods = Object.getPrototypeOf(target);
  for (const name of Object.getOwnPropertyNames(methods).filter((each) => names.test(each))) {
    Reflect.set(target, name, (...args: unknown[]) => {
      onCall();
      return methods[name].apply(target, args);
    });
  }
}

/** Lends `use` a context whose pages have these options, and take addresses as relative to `site`. */
export async function inWarmContext(
  browser: Browser,
  { baseURL: _, viewport, colorScheme, reducedMotion, ...options }: BrowserContextOptions,
  site: string,
  use: (context: BrowserContext) => Promise<void>,
): Promise<void> {
  const key = JSON.stringify(options);
  const { context, keeper } = idle.get(key) ?? (await open(browser, options, site));
  idle.delete(key);
  let isSpoilt = false;
  watch(context, LASTING, () => (isSpoilt = true));
  watch(context.clock, LASTING_OF_CLOCK, () => (isSpoilt = true));
  context.newPage = async () => {
    const page: Page = await Object.getPrototypeOf(context).newPage.call(context);
    const goto = page.goto.bind(page);
    page.goto = (address, how) => goto(new URL(address, site).href, how);
    if (viewport) await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion });
    return page;
  };
  await use(context);
  if (isSpoilt || keeper.isClosed()) return context.close();
  await Promise.all(context.pages().map((page) => page === keeper || page.close()));
  await context.setOffline(false);
  idle.set(key, { context, keeper });
}
