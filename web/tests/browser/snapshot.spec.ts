import type { Page } from "@playwright/test";
import { callEngine, engineReady, expect, test } from "./app";

test.use({ snapshots: true });

const newSeed = async (page: Page) =>
  (await callEngine(page, "start", { rules: { game: "bruges" }, lang: "en" })).view.seed;

/** The sizes of the stored snapshots. With `cutTo`, they are damaged first. */
function snapshots(page: Page, cutTo?: number): Promise<number[]> {
  return page.evaluate(async (cutTo) => {
    const sizes = [];
    for (const name of (await caches.keys()).filter((name) => name.includes("snapshot"))) {
      const cache = await caches.open(name);
      for (const key of await cache.keys()) {
        const content = (await (await cache.match(key))?.arrayBuffer())?.slice(0, cutTo);
        if (cutTo) await cache.put(key, new Response(content));
        sizes.push(content?.byteLength ?? 0);
      }
    }
    return sizes;
  }, cutTo);
}

test("starts from one snapshot deal different games, and a damaged snapshot is dropped", async ({ page }) => {
  const warnings: string[] = [];
  page.on("console", (message) => message.text().includes("snapshot") && warnings.push(message.text()));
  await page.goto("#/settings");
  const seeds = [await newSeed(page)];
  const made = await snapshots(page);
  expect(made).toHaveLength(1);
  for (const _ of [1, 2]) {
    await page.reload();
    seeds.push(await newSeed(page));
  }
  expect(new Set(seeds).size).toBe(3);
  expect(await snapshots(page)).toEqual(made);
  expect(warnings).toEqual([]);

  await snapshots(page, 1_000_000);
  await page.reload();
  await engineReady(page);
  await newSeed(page);
  expect(await snapshots(page)).not.toContain(1_000_000);
  expect(warnings).toHaveLength(1);
});
