import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";
import { serveSite } from "../../scripts/server.js";
import { engineReady, expect, question, type Site, test } from "./app";
import { LINES, NEW_GAME, play, storedLines, storedOffline, WIDE } from "./platform";

test.use({ viewport: WIDE, serviceWorkers: "allow" });

test("after one visit, deleted caches are refilled, and a restarted browser plays on with the host gone", async ({
  site,
}, info) => {
  const launch = () =>
    chromium.launchPersistentContext(info.outputPath("profile"), { ...launchOptions, viewport: WIDE });
  const before = await launch();
  const first = await before.newPage();
  await first.goto(site.url + NEW_GAME);
  const waiting = await play(first, LINES.slice(0, 2));
  const game = first.url();
  await storedOffline(first);

  const serve = site.change;
  site.change = (name, content) => (name === "logo.svg" ? Promise.reject() : content);
  await first.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await first.goto(`${site.url}#/settings`);
  await expect(first.locator("[aria-busy=false]")).toContainText("needs a network to open");
  site.change = serve;
  await first.goBack();
  await question(first);
  await first.goForward();
  await expect(first.getByText("works without a network")).toBeVisible();

  await (await before.newCDPSession(first)).send("Network.clearBrowserCache");
  await before.close();
  site.close();

  const after = await launch();
  const page = await after.newPage();
  await page.goto(game);
  expect(await question(page)).toBe(waiting);
  await play(page, LINES.slice(2));
  expect(await storedLines(page)).toBe(LINES.length);
  await page.goto(`${site.url}?from=a-link#/settings`);
  await expect(page.getByText("works without a network")).toBeVisible();
  await after.close();
});

function publishNewVersion(site: Site): void {
  site.change = (name, content) => {
    if (name === "index.html") return content.toString().replace("<body>", "<body data-new>");
    if (name === "service-worker.js") return content.toString().replaceAll(/"revision":"/g, "$&new");
    return content;
  };
}

test("an update waits for the home screen, the user and the other tabs, and the game goes on", async ({
  page,
  context,
  site,
}) => {
  await page.goto(NEW_GAME);
  await play(page, LINES.slice(0, 1));
  const game = page.url();
  await storedOffline(page);

  publishNewVersion(site);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)).toBe(true);
  const offer = page.getByRole("button", { name: "Update" });
  const waiting = await play(page, LINES.slice(1, 2));
  await expect(offer).toHaveCount(0);

  const other = await context.newPage();
  await other.goto(`${site.url}#/settings`);
  await expect(other.locator("body")).not.toHaveAttribute("data-new");
  await page.goto("#/");
  await offer.click();
  await expect(page.getByText("Close the app's other tabs")).toBeVisible();
  await other.close();
  await offer.click();
  await expect(page.locator("body")).toHaveAttribute("data-new");

  await page.goto(game);
  expect(await question(page)).toBe(waiting);
  await play(page, LINES.slice(2));
  expect(await storedLines(page)).toBe(LINES.length);
});

test("neither the page nor the stored engine can reach another host", async ({ site, browser }) => {
  const elsewhere = await serveSite();
  const asked: string[] = [];
  elsewhere.change = (name, content) => {
    asked.push(name);
    return content;
  };
  const page = await browser.newPage();
  await page.goto(`${site.url}#/settings`);
  await storedOffline(page);
  await engineReady(page); // or else the first visit's worker could be taken for the stored one
  const started = page.waitForEvent("worker");
  await page.reload();
  // The browser's own `fetch`: the worker puts one in its place that takes any refusal for a failed download.
  const reach = (url: string) =>
    (Object.getPrototypeOf(globalThis).fetch ?? fetch).call(globalThis, url, { mode: "no-cors" }).then(
      () => "reached",
      () => "refused",
    );
  expect(await page.evaluate(reach, `${elsewhere.url}logo.svg`)).toBe("refused");
  expect(await (await started).evaluate(reach, `${elsewhere.url}logo.svg`)).toBe("refused");
  expect(asked).toEqual([]);
  await page.close();
  elsewhere.close();
});
