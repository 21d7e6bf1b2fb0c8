import type { Page } from "@playwright/test";
import { callEngine, engineReady, expect, expectAccessible, test } from "./app";
import { pick } from "./picking";

const LONG = { timeout: 120_000 };
// No trial game works out the measures, so the import lets it in.
const BROKEN = "format: 1\nid: broken\nextends: bruges\nadd: {measures.odd: 1 // (houses - houses)}\n";

test.use({ viewport: { width: 320, height: 640 }, colorScheme: "dark" });

const gamesPlayed = async (page: Page) => Number(await page.locator(".comparison").getAttribute("data-games"));

test("a comparison stops, goes on, shows the engine's figures, and says when it cannot play", async ({ page }) => {
  const comparison = page.locator(".comparison");
  await page.goto("#/compare/bruges?level=hard&seed=4&games=100000");
  await page.getByRole("button", { name: "Play both ways" }).click(LONG);
  await expect(comparison).toContainText("With the change, so far", LONG);
  await expect(page.getByRole("progressbar", { name: "Games played" })).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(comparison).toHaveAttribute("data-comparison", "resting");
  const stoppedAt = await gamesPlayed(page);
  await page.getByRole("button", { name: "Go on" }).click();
  await expect.poll(() => gamesPlayed(page), LONG).toBeGreaterThan(stoppedAt);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(comparison).toHaveAttribute("data-comparison", "resting");

  // The same games in one batch, in the other engine.
  await engineReady(page);
  const games = await gamesPlayed(page);
  const sides = [{ game: "bruges" }, { game: "bruges", level: "hard" }];
  const tally = await callEngine(page, "simulate", { sides, seed: 4, first: 0, games });
  const { verdicts } = await callEngine(page, "comparison", { sides, tally, lang: "en" });
  const shown = verdicts.find(({ figure }) => figure === "score")?.shown;
  const score = page.locator("[data-figure=score]");
  await expect(comparison).toContainText(`${games.toLocaleString("en")} of 100,000 games, seed 4`);
  await expect(page.locator(".leads")).toHaveAttribute("data-figure", String(verdicts[0]?.figure));
  await expect(score).toContainText(/The Automa scores about [\d.]+ points more/);
  await expect(score).toContainText(`between ${shown?.low} and ${shown?.high}`);
  await expect(score).toContainText(`average ${shown?.after}`);
  await expect(page.locator(".comparison-changes").first()).toContainText("houses");
  await expect(comparison).toContainText("Stand-in cards without effects");
  await score.getByText("As a table").click();
  await expect(score.getByRole("columnheader", { name: "Without" })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Level with the change").selectOption("easy");
  await expect(comparison).toHaveAttribute("data-games", "0");

  await page.goto("#/compare/libertalia?variant=quick");
  await expect(page.locator("main")).toContainText("These rules need someone at the table", LONG);
  await expectAccessible(page);
});

test("a game that meets a fault is told with its seed and the rule's place", async ({ page }) => {
  await page.goto("");
  await pick(page, "broken.yaml", BROKEN);
  await page.goto("#/compare/bruges?variant=broken");
  await page.getByRole("button", { name: "Play both ways" }).click(LONG);
  const comparison = page.locator(".comparison");
  await expect(comparison).toContainText("A game with the change met a fault in the rules (its seed is 1000000)", LONG);
  await expect(comparison).toContainText("broken.yaml, line 4");
  await expectAccessible(page);
});
