import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, question, test, withoutTapGuard } from "./app";
import { pickRules, Tapper } from "./taps";

test.slow();

async function begin(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await withoutTapGuard(page);
  await question(page);
}

/** To the end, or until `stop` says so. The screen is checked with axe the first time that each question comes up. */
async function playOn(page: Page, tapper: Tapper, stop: (id: string) => boolean = () => false): Promise<void> {
  let id = await question(page);
  while (id && !stop(id)) {
    if (tapper.timesAt(id) === 0) await expectAccessible(page);
    id = await tapper.answer();
    expect(tapper.answered.length).toBeLessThan(500);
  }
  if (id) return;
  await expect(page.locator(".ending")).toBeVisible();
  await expect(page.locator(".dock button")).toHaveCount(0);
  await expectAccessible(page);
}

for (const [way, day] of [
  ["", "played"],
  ["&variant=program-deck", "played"],
  ["&variant=quick", "day"],
] as const) {
  test(`Libertalia${way} is played to the end by taps`, async ({ page }) => {
    await begin(page, `#/new/libertalia?seed=3${way}&start`);
    const tapper = new Tapper(page);
    await playOn(page, tapper);
    expect(tapper.timesAt(day)).toBe(4 + 5 + 6);
  });
}

test.describe("in German, in the dark, at 320 pixels", () => {
  test.use({ locale: "de-DE", colorScheme: "dark", viewport: { width: 320, height: 640 } });

  const files = {
    gardener: "../../../docs/examples/gardener.yaml",
    fishers: "../../../docs/examples/fishers.yaml",
    smuggler: "../../../docs/examples/smuggler.yaml",
    "every-type": "every-type.yaml",
  };
  for (const [game, file] of Object.entries(files)) {
    test(`${game} is picked from a file and played to the end`, async ({ page }) => {
      await pickRules(page, fileURLToPath(new URL(file, import.meta.url)), game);
      const tapper = new Tapper(page, { defaults: false, rolls: game === "gardener" });
      await tapper.answer();
      // A tag that took the styles of a die or a card would lose its word.
      await expect(page.locator(".value-tag:is(.die, .card)")).toHaveCount(0);
      if (game === "fishers") {
        await expect(page.locator(".own-figures").first().locator(".figure")).toHaveCount(3);
        await expect(page.locator(".state [data-state=day]")).toHaveCount(0);
      }
      await playOn(page, tapper);
      expect(tapper.answered.length).toBeGreaterThan(3);
    });
  }
});
