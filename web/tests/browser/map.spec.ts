import { fileURLToPath } from "node:url";
import { expect, expectAccessible, test, typeLine } from "./app";
import { pickRules } from "./taps";

test("a map's state is a table with a row for each space", async ({ page }) => {
  await pickRules(page, fileURLToPath(new URL("map.yaml", import.meta.url)), "marches");
  await page.setViewportSize({ width: 1280, height: 800 });
  await typeLine(page, "4 5");
  const rows = page.locator(".board tbody tr");
  await expect(rows).toHaveText(["1––", "21–", "32–", "45–", "keep–gold"]); // a wide screen has room for the empty one
  await expect(page.locator(".board td.changed")).toHaveText(["2", "5"]);
  await expectAccessible(page);
  await page.locator(".board").getByRole("button", { name: "troops" }).tap();
  await expect(page.getByRole("dialog").last()).toContainText("Troops");
});
