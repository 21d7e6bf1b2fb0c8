import {
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
  type Request,
  type WebError,
} from "@playwright/test";
import axe from "axe-core";
import { serveSite } from "../../scripts/server.js";
import type { Calls } from "../../src/engine/bridge";
import { inWarmContext } from "./warm-context";

export { expect };
export type Site = Awaited<ReturnType<typeof serveSite>>;

interface Fixtures {
  site: Site;
  wellBehaved: undefined;
  /** Playwright's own: all the options that hold for this test. */
  _combinedContextOptions: BrowserContextOptions;
}

const usedAddresses = new Set<string>();

async function newSite(): Promise<Site> {
  const site = await serveSite();
  if (usedAddresses.has(site.url)) return newSite().finally(site.close);
  usedAddresses.add(site.url);
  return site;
}

/** Each test has the built site on a port of its own, and fails if a page throws or asks another host for anything. */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await newSite();
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  context: ({ browser, site, _combinedContextOptions: options }, use) => inWarmContext(browser, options, site.url, use),
  wellBehaved: [
    async ({ context, site }, use) => {
      const wrongs: string[] = [];
      const onError = (thrown: WebError) => wrongs.push(String(thrown.error().stack));
      const onRequest = (request: Request) => {
        const { protocol, port } = new URL(request.url());
        if (protocol.startsWith("http") && port !== new URL(site.url).port)
          wrongs.push(`It asked for ${request.url()}`);
      };
      context.on("weberror", onError).on("request", onRequest);
      await use(undefined);
      context.off("weberror", onError).off("request", onRequest);
      expect(wrongs).toEqual([]);
    },
    { auto: true },
  ],
});

/** Playwright would look at each frame, and so have the browser draw sixty a second. */
const PATIENTLY = { timeout: 120_000, polling: 25 };

export async function engineReady(page: Page): Promise<void> {
  await page.waitForFunction(() => performance.getEntriesByName("engine-ready").length > 0, null, PATIENTLY);
}

/** Waits until the engine has answered, and gives the waiting question's id, which is empty once the game is over. */
export async function question(page: Page): Promise<string> {
  const settled = () => {
    const id = document.querySelector<HTMLElement>("[data-question]:not([aria-busy=true])")?.dataset.question;
    return id !== undefined && { id };
  };
  const found = await page.waitForFunction(settled, null, PATIENTLY);
  return ((await found.jsonValue()) as { id: string }).id;
}

/** Types a line as in the terminal, and gives the next question's id. It needs a wide screen. */
export async function typeLine(page: Page, line: string): Promise<string> {
  await page.locator("input[name=line]").fill(line);
  await page.locator("input[name=line]").press("Enter");
  return question(page);
}

/** For tests that tap faster than a finger: without this, each second tap on one spot waits for the guard to lift. */
export async function withoutTapGuard(page: Page): Promise<void> {
  await page.addStyleTag({ content: ".tap-shield { display: none }" });
}

export function callEngine<Name extends keyof Calls>(page: Page, name: Name, args: Calls[Name]["arguments"]) {
  return page.evaluate(`automa.call(${JSON.stringify(name)}, ${JSON.stringify(args)})`) as Promise<
    Calls[Name]["result"]
  >;
}

/** No finding of axe, no field that iOS would zoom in on, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  // In mid-fade, any colour has too little contrast.
  await page.evaluate(() => {
    const fading = document.getAnimations().filter((each) => each instanceof CSSTransition);
    return Promise.allSettled(fading.map((each) => each.finished)).then(() => {});
  });
  const { violations } = (await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))",
  )) as axe.AxeResults;
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.html} ${node.failureSummary}`).join(" ")}`),
  ).toEqual([]);
  const tooSmall = (fields: Element[]) =>
    fields.filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16).map((each) => each.outerHTML);
  expect(await page.locator("input, select, textarea, [contenteditable]").evaluateAll(tooSmall)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)).toBe(
    0,
  );
}
